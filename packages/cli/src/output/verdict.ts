import type { Difference, TargetVerdict, Verdict } from '@datax/core/commands';
import { printable } from './printable.js';
import { counted, grouped } from './units.js';

const KINDS = ['missing', 'extra', 'changed'] as const;

const valueText = (value: string | null): string =>
  value === null ? 'NULL' : /^(-?[\d.]+|0x[\da-f]*)$/.test(value) ? value : JSON.stringify(value);

function differenceLine({ kind, key, count, columns = [] }: Difference): string {
  const cells = Object.entries(key).map(([name, value]) => `${name}=${valueText(value)}`);
  const notes = [
    ...(columns.length > 0 ? [`in ${columns.join(', ')}`] : []),
    ...(count > 1 ? [`${grouped(count)} rows`] : []),
  ];
  return `  ${kind.padEnd(7)}  ${cells.join(', ')}${notes.map((note) => `  (${note})`).join('')}`;
}

function targetLines(target: TargetVerdict, allowsExtra: boolean): string[] {
  const { name, key, sourceRows, targetRows, differences } = target;
  const found = [...KINDS, 'superseded' as const].filter((kind) => target[kind] > 0);
  if (found.length === 0) return [];
  const counts = found.map(
    (kind) => `${grouped(target[kind])} ${kind}${kind === 'extra' && allowsExtra ? ' (allowed)' : ''}`,
  );
  const sizes = `${counted(sourceRows, 'row')} in the source, ${grouped(targetRows)} in the target`;
  const faults = target.missing + target.changed + (allowsExtra ? 0 : target.extra);
  const unlisted = differences.reduce((left, { count }) => left - count, faults);
  return [
    `${name}: ${counts.join(', ')}; ${sizes}${key || faults === 0 ? '' : '. With no key, a changed row is one missing and one extra'}.`,
    ...differences.map(differenceLine),
    ...(unlisted > 0 ? [`  and ${grouped(unlisted)} more`] : []),
  ];
}

/** The targets that differ, with their keys, and one line for the whole. */
export function verdictText({ agrees, allowsExtra, rejected, rejectedReason, targets, seconds }: Verdict): string {
  const sum = (field: 'sourceRows' | (typeof KINDS)[number]): number =>
    targets.reduce((total, target) => total + target[field], 0);
  const scope = `${counted(sum('sourceRows'), 'row')}${targets.length > 1 ? ` in ${targets.length} tables` : ''}`;
  const faults = KINDS.filter((kind) => !(kind === 'extra' && allowsExtra)).map(
    (kind) => `${grouped(sum(kind))} ${kind}`,
  );
  const lines = [
    ...targets.flatMap((target) => targetLines(target, allowsExtra)),
    ...(rejected > 0
      ? [`${counted(rejected, 'row')} rejected before reaching a writer. The first: ${rejectedReason}`]
      : []),
    agrees
      ? `Source and target agree: ${scope}, compared in ${seconds.toFixed(1)} s.`
      : `Source and target differ: ${faults.join(', ')}${rejected > 0 ? `, ${grouped(rejected)} rejected` : ''}.`,
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}
