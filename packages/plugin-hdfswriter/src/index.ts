import { createFileWriter } from '@datax/plugin-file-common';
import { hdfs } from '@datax/plugin-hdfs-common';

export default createFileWriter(hdfs);
