import { createFileWriter } from '@datax/plugin-file-common';
import { hdfs, writerXml } from '@datax/plugin-hdfs-common';

export default { ...createFileWriter(hdfs), ...writerXml };
