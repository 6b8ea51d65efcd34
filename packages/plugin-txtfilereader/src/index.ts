import { createFileReader, localStorage } from '@datax/plugin-file-common';

export default createFileReader(localStorage);
