export { encodeRows, endOfGaps } from './binary-rows';
export { findCells } from './printed-rows';
