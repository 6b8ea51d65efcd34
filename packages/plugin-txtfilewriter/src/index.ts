import { createFileWriter, localStorage } from '@datax/plugin-file-common';

export default createFileWriter(localStorage);
