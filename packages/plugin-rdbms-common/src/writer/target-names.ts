// The names that a source's tables and columns get in the target.
import { DataxError, type Finding, namesakeOf } from '@datax/core/plugin';
import type { Connection } from '../dialect/connection.js';
import type { Syntax } from '../dialect/syntax.js';
import { userTables } from '../endpoint/browse.js';
import { shortHash } from '../short-hash.js';
import { listNames } from '../sql/columns.js';

/** It depends on nothing but the name, so that a later run finds what an earlier one made. */
const suffixOf = (name: string): string => `_${shortHash(name, 8)}`;

/** The server reads a bare name with only these letters folded. */
const folded = (name: string): string => name.replace(/[A-Z]+/g, (run) => run.toLowerCase());

function changed(syntax: Syntax, name: string, spelt: string, kind: 'table' | 'column'): string {
  const start = [...spelt.replace(/^sqlite_/i, '').replace(/[\0\u{10000}-\u{10ffff}]/gu, '_')];
  while (start.length > 0 && !takes(syntax, start.join('') + suffixOf(name), kind)) start.pop();
  return start.join('') + suffixOf(name);
}

const takes = (syntax: Syntax, name: string, kind: 'table' | 'column'): boolean =>
  syntax.takesName?.(name, kind) ?? true;

/** With `fold`, names go to lower case, except those that would then be the same. */
export function fitNames(syntax: Syntax, names: readonly string[], kind: 'table' | 'column', fold = false): string[] {
  const alike = new Map<string, string[]>();
  for (const name of names) alike.set(folded(name), [...(alike.get(folded(name)) ?? []), name]);
  return names.map((name) => {
    const rivals = alike.get(folded(name)) as string[];
    const spelt = fold && rivals.length === 1 ? folded(name) : name;
    const clashes =
      syntax.ignoresCase?.includes(kind) && name !== (rivals.includes(folded(name)) ? folded(name) : rivals[0]);
    return takes(syntax, spelt, kind) && !clashes ? spelt : changed(syntax, name, spelt, kind);
  });
}

/** The position among a target's `names` of the one that stands for a source's, or -1. */
export function counterpartOf(name: string, names: readonly string[]): number {
  if (names.includes(name)) return names.indexOf(name);
  const suffix = suffixOf(name);
  const at = names.findIndex((other) => other.endsWith(suffix));
  return at >= 0 ? at : namesakeOf(name, names);
}

/**
 * The same for each of a source's names. Where two would share one, as when `user_id` has joined `userid`, the one that is
 * spelt more like it has it.
 */
export function counterpartsOf(sourceNames: readonly string[], names: readonly string[]): number[] {
  const places = sourceNames.map((name) => counterpartOf(name, names));
  return places.map((place, at) => {
    const rivals = sourceNames.filter((_, other) => places[other] === place);
    return place < 0 || rivals[Math.max(0, namesakeOf(names[place], rivals))] === sourceNames[at] ? place : -1;
  });
}

/** Lists the pairs of names that differ in more than case. */
export function renamings(pairs: ReadonlyArray<readonly [string, string]>): Finding[] {
  const all = pairs.filter(([from, to]) => from.toLowerCase() !== to.toLowerCase());
  const list = all.map(([from, to]) => `${from} is ${to}`).join(', ');
  return all.length > 0
    ? [{ severity: 'warning', message: `changed, as the target cannot take the name: ${list}` }]
    : [];
}

/** The plain name of the table for each of the source's: one that exists in any case, or else the one to create. */
export async function targetTables(connection: Connection, names: readonly string[], fold = false): Promise<string[]> {
  const { syntax } = connection;
  const present = await userTables(connection);
  const [sources, exact] = [new Set(names), new Set(present)];
  const unclaimed = new Map<string, string[]>();
  for (const name of present.filter((one) => !sources.has(one)))
    unclaimed.set(name.toLowerCase(), [...(unclaimed.get(name.toLowerCase()) ?? []), name]);
  const rivals = new Map<string, number>();
  for (const name of names) rivals.set(name.toLowerCase(), (rivals.get(name.toLowerCase()) ?? 0) + 1);
  const fitted = fitNames(syntax, names, 'table', fold);
  // A view is not listed.
  const described = await connection.describeTables(names.map((name) => syntax.quoteName(name)));
  return names.map((name, at) => {
    if (exact.has(name) || (described[at]?.view && described[at].name === name)) return name;
    const others = rivals.get(name.toLowerCase()) === 1 ? (unclaimed.get(fitted[at].toLowerCase()) ?? []) : [];
    // Where names fold to upper case, `orders` means ORDERS.
    const isBare = syntax.foldsTo === 'upper' && /^[a-z][a-z\d_]*$/.test(name) && !sources.has(name.toUpperCase());
    const usual = isBare ? fitted[at].toUpperCase() : fitted[at];
    if (others.length < 2 || others.includes(usual)) return others.length === 1 ? others[0] : usual;
    throw new DataxError('job', `${name} could go into any of ${listNames(others)}`, {
      fix: 'Copy it with a job that names the table.',
    });
  });
}
