import { turbo } from './workspace.mjs';

turbo(...process.argv.slice(2));
