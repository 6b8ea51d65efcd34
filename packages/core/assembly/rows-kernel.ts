export { encode, escapedCells, written } from './encode-rows';
export { nextUnusual } from './plain-cells';
