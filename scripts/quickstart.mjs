import { installForBuild, run, turbo } from './workspace.mjs';

console.error('Installing dependencies and building');
installForBuild();
turbo('build');
console.error('\nRunning: datax run examples/quickstart/job.json\n');
run(process.execPath, ['packages/cli/dist/bin.js', 'run', 'examples/quickstart/job.json']);
