// Runs every check, even after one has failed, and ends with one line of totals.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from './workspace.mjs';

const totals = { passed: 0, failed: 0, skipped: 0 };
const failedSteps = [];

function step(title, program, args, options) {
  console.log(`\n=== ${title}`);
  const succeeded = attempt(program, args, options);
  if (!succeeded) failedSteps.push(title);
  return succeeded;
}

/** A check counts only when it fails, so that the passes are all tests. */
function check(title, script) {
  if (!step(title, 'npm', ['run', '--silent', script])) totals.failed++;
}

function tests(title, script) {
  const folder = mkdtempSync(join(tmpdir(), 'datax-ci-'));
  const file = join(folder, 'results.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const succeeded = step(title, 'npm', ['run', script, '--', ...reporters]);
  const results = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  rmSync(folder, { recursive: true });
  totals.passed += results.numPassedTests ?? 0;
  totals.skipped += results.numPendingTests ?? 0;
  // A build that breaks, or a file that does not load, fails without any test failing.
  totals.failed += Math.max(results.numFailedTests ?? 0, succeeded ? 0 : 1);
}

tests('Tests', 'test');
check('Lint and format', 'lint');
check('Types', 'typecheck');

console.log(failedSteps.length > 0 ? `\nFailed: ${failedSteps.join('; ')}` : '');
console.log(`${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ''}`);
process.exit(totals.failed > 0 ? 1 : 0);
