export * from './cells/index.js';
export { corrupt } from './corrupt.js';
