import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DataxError, isDataxError, messageOf } from '@datax/core/plugin';

const LAUNCHER = 'bin/datax.py';
const OUR_MARK = 'Written by `datax home init`';

const original = (name: string): string => readFileSync(new URL(`../home/${name}`, import.meta.url), 'utf8');

function write(file: string, content: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  process.stdout.write(`wrote ${file}\n`);
}

function setAsideOtherLauncher(file: string, force: boolean): void {
  if (!existsSync(file) || readFileSync(file, 'utf8').includes(OUR_MARK)) return;
  if (!force) {
    throw new DataxError('job', `${file} is another program's launcher`, {
      fix: 'Choose a new folder, or add --force to replace it and keep a copy.',
    });
  }
  let backup = `${file}.orig`;
  while (existsSync(backup)) backup += '.orig';
  renameSync(file, backup);
  process.stdout.write(`moved ${file} to ${backup}\n`);
}

function layOut(home: string, force: boolean): void {
  const launcher = join(home, LAUNCHER);
  setAsideOtherLauncher(launcher, force);
  // Schedulers often run with a PATH that has neither.
  const command = JSON.stringify([process.execPath, realpathSync(process.argv[1])]);
  write(
    launcher,
    original(LAUNCHER).replace('COMMAND = []', () => `COMMAND = ${command}`),
  );
  chmodSync(launcher, 0o755);
  for (const name of ['conf/core.json', 'job/job.json']) {
    if (existsSync(join(home, name))) process.stdout.write(`kept  ${join(home, name)}\n`);
    else write(join(home, name), original(name));
  }
}

export function initHome(directory: string, flags: { force?: boolean }): number {
  const home = resolve(directory);
  try {
    layOut(home, flags.force === true);
  } catch (cause) {
    if (isDataxError(cause)) throw cause;
    throw new DataxError('job', `cannot lay out ${home}: ${messageOf(cause)}`, { fix: 'Choose a writable folder.' });
  }
  process.stdout.write(
    `\nSet DATAX_HOME to ${home}, and try:\n  python $DATAX_HOME/${LAUNCHER} $DATAX_HOME/job/job.json\n`,
  );
  return 0;
}
