// npm test [-- VITEST ARGUMENTS]
import { attempt, install, run, turbo } from './workspace.mjs';

const args = process.argv.slice(2);
const namesFiles = args.some((arg) => !arg.startsWith('-'));

install();
turbo('build', 'types');
// Ahead of a whole run, so that no download counts against a test's time limit.
if (!namesFiles) run('tsx', ['test/services/command.ts', 'install']);
process.exit(attempt('vitest', ['run', ...args]) ? 0 : 1);
