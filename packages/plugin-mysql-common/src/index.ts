import type { Reader, Writer } from '@datax/core/plugin';
import { createReader, createWriter } from '@datax/plugin-rdbms-common';
import { mysql } from './dialect.js';
import { readerXml, writerXml } from './xml.js';

export const createMysqlReader = (): Reader => ({ ...createReader(mysql), ...readerXml });
export const createMysqlWriter = (): Writer => ({ ...createWriter(mysql), ...writerXml });
