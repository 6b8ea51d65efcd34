#!/usr/bin/env node
import { main } from './program.js';

const code = await main(process.argv.slice(2));
// A plugin may have left a socket open. Only what is still to be printed is waited for.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
);
process.exit(code);
