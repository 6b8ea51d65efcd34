export { corrupt } from './corrupt.js';
