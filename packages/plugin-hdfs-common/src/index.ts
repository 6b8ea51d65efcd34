export { hdfs } from './storage.js';
export { readerXml, writerXml } from './xml.js';
