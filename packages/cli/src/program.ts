import { existsSync, readFileSync } from 'node:fs';
import { describe, failureOf } from '@datax/core/engine';
import { Command, CommanderError } from 'commander';
import { declareAuthoring } from './declare/authoring.js';
import { declareWorker } from './declare/cluster.js';
import { declareCopy } from './declare/copy.js';
import { declareInspections } from './declare/inspect.js';
import { type LogFlags, withExamples } from './declare/job-flags.js';
import { declarePlugins } from './declare/plugins.js';
import { declareRun, spellOutFlags } from './declare/run.js';
import { declareRuns } from './declare/runs.js';
import { declareVerify } from './declare/verify.js';
import { exitCodeFor } from './exit-codes.js';
import { printable } from './output/printable.js';
import { Reporter } from './output/reporter.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** Commands set `process.exitCode`. Each is declared without being loaded, so that start-up stays short. */
function program(): Command {
  const datax = new Command('datax')
    .description('Moves tables between databases and files. It runs the job files of DataX unchanged.')
    .version(version)
    .showHelpAfterError('Add --help for the options.')
    .exitOverride();
  declareRun(datax);
  declareCopy(datax);
  declareInspections(datax);
  declareAuthoring(datax);
  declarePlugins(datax);
  declareVerify(datax);
  declareRuns(datax);
  declareWorker(datax);
  return withExamples(
    datax,
    'datax job.json',
    'datax copy mysql://me@db1/shop postgresql://me@db2/shop',
    'datax run --help',
  );
}

/** Commander would take a misspelt command for an argument of the default one. */
function refuseUnknownCommand(command: Command, [word = '', ...rest]: string[]): void {
  if (command.commands.length === 0 || !/^[a-z]+$/.test(word) || word === 'help') return;
  const named = command.commands.find((one) => one.name() === word);
  if (named) refuseUnknownCommand(named, rest);
  else if (command.parent || !existsSync(word)) {
    const names = command.commands.map((one) => one.name()).join(', ');
    command.error(
      `error: unknown command '${word}'${command.parent ? '' : ', and no such job file'}. Commands: ${names}.`,
    );
  }
}

export async function main(args: string[]): Promise<number> {
  // A reader of our output that goes away, as `head` does, must not kill a run between two commits.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  let flags: LogFlags | undefined;
  try {
    const datax = program().hook('preAction', (_, command) => {
      flags = command.opts<LogFlags>();
    });
    refuseUnknownCommand(datax, args);
    await datax.parseAsync(spellOutFlags(datax, args), { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    const failure = failureOf(error);
    if (flags?.logFormat === 'json') new Reporter(flags).log('error', describe(failure));
    else process.stderr.write(`error: ${printable(describe(failure))}\n`);
    return exitCodeFor(failure);
  }
}
