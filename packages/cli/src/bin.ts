#!/usr/bin/env node
import { main } from './program.js';
import { tuneV8 } from './v8-tuning.js';

// A scheduler would take it for a success if a plugin on this thread ended the process with 0.
function failEarlyExit(code: number): void {
  if (code !== 0) return;
  process.stderr.write('error: a plugin ended the process before the work was done: it exited with code 0\n');
  process.exitCode = 1;
}

tuneV8();
process.on('exit', failEarlyExit);
const code = await main(process.argv.slice(2));
process.off('exit', failEarlyExit);
// A plugin may have left a socket open. Only what is still to be printed is waited for.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
);
process.exit(code);
