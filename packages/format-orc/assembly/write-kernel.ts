export * from '../../format-common/assembly/column-buffers';
export { putBits, putByteRuns } from './byte-runs';
export { putIntegers } from './integers';
export * from './values';
