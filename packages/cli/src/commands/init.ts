import { cancel } from '@clack/prompts';
import { DataxError } from '@datax/core/plugin';
import { Cancelled } from '../wizard/prompts.js';
import { runWizard } from '../wizard/wizard.js';

export async function init(flags: { xml?: boolean }): Promise<number> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new DataxError('job', 'the wizard needs a terminal', {
      fix: 'For a template without questions: datax -r mysqlreader -w mysqlwriter',
    });
  }
  try {
    return (await runWizard(flags.xml === true)) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel('Stopped.');
    return 130;
  }
}
