// with-conda.ts PACKAGE[=VERSION] COMMAND...: runs a command with a conda-forge package first on the PATH.
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { installFromCondaForge } from '../test/services/install.js';

const [spec, program, ...args] = process.argv.slice(2);
const bin = await installFromCondaForge(spec.replace('=', '-'), [spec]);
const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
process.exitCode = spawnSync(program, args, { stdio: 'inherit', env }).status ?? 1;
