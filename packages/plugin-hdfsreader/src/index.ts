import { createFileReader } from '@datax/plugin-file-common';
import { hdfs } from '@datax/plugin-hdfs-common';

export default createFileReader(hdfs);
