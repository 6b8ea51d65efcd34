import { createFileReader } from '@datax/plugin-file-common';
import { hdfs, readerXml } from '@datax/plugin-hdfs-common';

export default { ...createFileReader(hdfs), ...readerXml };
