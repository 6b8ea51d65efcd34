export { hdfs } from './storage.js';
