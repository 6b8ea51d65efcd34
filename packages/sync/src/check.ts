// What must hold before the sync takes on a set of tables.
import { describe, PlacedError } from '@datax/core/internal';
import { type DataxError, type Finding, tablePattern } from '@datax/core/plugin';
import type { Session } from './session.js';
import type { TableRecord } from './state.js';
import { isUnchanged, type Survey } from './survey.js';
import { asTarget } from './synced-table.js';

const refuse = (message: string, fix?: string): Finding => ({ severity: 'error', message, fix });

export const matching = (patterns: readonly string[], names: Iterable<string>): string[] =>
  [...names].filter((name) => patterns.some((pattern) => tablePattern(pattern).test(name)));

/** The target would hold masked values beside plain ones, or beside those of another mask. */
function maskFindings(old: TableRecord | undefined, { source, masked }: TableRecord): Finding[] {
  if (!old?.target || old.stage === 'reload') return [];
  const { name: table } = source;
  const lost = old.masked?.find((one) => one.masked && !source.schema.some(({ name }) => name === one.name));
  return (masked ?? source.schema).flatMap((column) => {
    const before = asTarget(old).schema.find(({ name }) => name === column.name);
    if (!before && lost && !column.masked)
      return refuse(
        `the new ${table}.${column.name} has no mask, and may be the masked ${lost.name} under another name`,
        `Mask it, or pass --resync ${table} to copy it as it is.`,
      );
    if (!before && masked && 'generated' in column && column.generated && !column.masked)
      return refuse(
        `the new ${table}.${column.name} may be computed from a masked column`,
        `Mask it, or pass --resync ${table}.`,
      );
    if (!before || before.masked === column.masked) return [];
    return refuse(
      `${table}.${column.name} is not masked as it was before`,
      `Give the same --mask and DATAX_MASK_KEY as before, or pass --resync ${table}.`,
    );
  });
}

/** Throws if the sync cannot go on with these tables. It changes nothing. */
export async function checkSurvey(
  { options, source, target, state, surveyor }: Session,
  survey: Survey,
): Promise<void> {
  const synced = [...survey].filter(([, record]) => record.target !== undefined);
  const findings: Finding[] = [];
  const keyless = synced.filter(([, record]) => record.source.key.length === 0).map(([name]) => name);
  if (keyless.length > 0) {
    const message = `no primary key, or unique key without NULLs, tells the rows of ${keyless.join(', ')} apart`;
    findings.push(refuse(message, `Add one, or pass --exclude ${keyless}.`));
  }
  const followed = [...survey].filter(([name]) => !keyless.includes(name));
  findings.push(...(await source.check(followed.map(([, record]) => record.source))));
  findings.push(...(options.masks?.check(synced.map(([, record]) => record.source)) ?? []));
  for (const [name, record] of synced) findings.push(...maskFindings(state.tables.get(name), record));

  const added = synced.filter(([name]) => !state.tables.get(name)?.target);
  const occupied = (await target.occupied(added.map(([, record]) => asTarget(record)))).map(({ name }) => name);
  const kept = options.truncate ? [] : occupied.filter((name) => matching(options.resync ?? [], [name]).length === 0);
  if (kept.length > 0)
    findings.push(refuse(`the target already has rows in ${kept.join(', ')}`, 'Pass --truncate to replace them.'));
  for (const [name, old] of state.tables) {
    const statement =
      old.target && old.stage !== 'reload' && !surveyor.exists(name) && (await target.dropStatement(asTarget(old)));
    if (!statement) continue;
    const fix = `Run this in the target, and sync again: ${statement}; Or keep it as it is, with --resync ${name}.`;
    findings.push(refuse(`the source's table ${name} was dropped or renamed`, fix));
  }
  // No table is changed, or dropped to be made anew, while another's change would stop the sync.
  for (const [name, record] of synced) {
    const old = state.tables.get(name);
    if (!old?.target || (old.stage && old.stage !== 'repair') || isUnchanged(old, record)) continue;
    if (keyless.includes(name) || maskFindings(old, record).length > 0) continue;
    await target.checkAlter?.(asTarget(old), asTarget(record)).catch((error: DataxError) => {
      if (error.kind !== 'job') throw error;
      findings.push(refuse(error.message, error.fix));
    });
  }

  const { log } = options.context;
  const errors = findings.filter(({ severity }) => severity === 'error');
  const last = errors.at(-1);
  for (const finding of findings.filter((one) => one !== last))
    log[({ error: 'error', warning: 'warn', note: 'info' } as const)[finding.severity]](describe(finding));
  if (last) throw new PlacedError({ kind: 'job', message: last.message, fix: last.fix });
}
