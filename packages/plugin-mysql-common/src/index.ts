import type { Reader, Writer } from '@datax/core/plugin';
import { createReader, createWriter, withUpgradeNotes } from '@datax/plugin-rdbms-common';
import { mysql } from './dialect.js';
import { upgradeNotes, writerUpgradeNotes } from './upgrade-notes.js';
import { readerXml, writerXml } from './xml.js';

export { baseType, enumLabels } from './columns.js';
export { connect as connectToMysql, createConnection } from './connection.js';
export { ignoreRefusal, ServerError } from './errors.js';
export { openSession, type Session } from './session/session.js';
export { lexicon, quoteName, quoteText } from './syntax.js';
export { mysql };

export const createMysqlReader = (): Reader => withUpgradeNotes({ ...createReader(mysql), ...readerXml }, upgradeNotes);
export const createMysqlWriter = (): Writer =>
  withUpgradeNotes({ ...createWriter(mysql), ...writerXml }, writerUpgradeNotes);
