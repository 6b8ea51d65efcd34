import type { Reader, Writer } from '@datax/core/plugin';
import { createReader, createWriter } from '@datax/plugin-rdbms-common';
import { mysql } from './dialect.js';
import { readerFromXml, writerFromXml } from './xml.js';

export const createMysqlReader = (): Reader => ({ ...createReader(mysql), fromXml: readerFromXml });
export const createMysqlWriter = (): Writer => ({ ...createWriter(mysql), fromXml: writerFromXml });
