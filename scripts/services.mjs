// npm run services -- COMMAND: the servers of the tests. A clone that was only built lacks what they need.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, install, ROOT } from './workspace.mjs';

if (!existsSync(join(ROOT, 'test', 'node_modules', 'proper-lockfile'))) install();
process.exit(attempt('tsx', ['test/services/command.ts', ...process.argv.slice(2)]) ? 0 : 1);
