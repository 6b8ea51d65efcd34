import { describe, parseVariables, readJob } from '@datax/core/engine';
import { printable } from '../output/printable.js';

/** The output is the job itself, so it holds the passwords that the file holds. */
export async function convert(source: string, flags: { params?: string }): Promise<number> {
  const { document, findings = [] } = await readJob(source, { variables: parseVariables(flags.params ?? '') });
  for (const finding of findings) process.stderr.write(`${finding.severity}: ${printable(describe(finding))}\n`);
  if (findings.some(({ severity }) => severity === 'error')) return 1;
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
  return 0;
}
