import { attempt, install, turbo } from './workspace.mjs';

install();
turbo('build');
process.exit(attempt('tsx', ['bench/main.ts', ...process.argv.slice(2)]) ? 0 : 1);
