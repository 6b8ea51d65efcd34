import { type Batch, ByteWriter, type Column, DataxError, type Finding } from '@datax/core/plugin';
import { givenColumns, inGroups, type Loader, type LoadTarget } from '@datax/plugin-rdbms-common';
import { baseType, type CatalogColumn, enumMembers } from '../columns.js';
import { classify, ServerError } from '../errors.js';
import type { Session } from '../session/session.js';
import { quoteText } from '../syntax.js';
import { equalRowCheck, refuseMergingReplace, replacesByUpdate } from './duplicates.js';
import { multiRowLoader, rowByRowLoader, sampleInsert } from './insert.js';
import { InstantWriter } from './instants.js';
import { loadDataLoader } from './load-data.js';
import { screenFor } from './screen.js';

/** The ways in which a server or a proxy says that it does not take LOAD DATA LOCAL. */
const LOAD_DATA_REFUSED = [1148, 1235, 3948, 4166];
const SMALL_ROW_BYTES = 64 * 1024;

/** mysqlwriter's own options. */
export interface LoadOptions {
  /** The body of LOAD DATA's SET clause. */
  assignments?: string;
  skipOnlyEqual: boolean;
}

const allowsLoadData = ({ server, login }: Session): boolean => server.localInfile && login.url.loadData;

function needsLoadData(target: LoadTarget, assignments: string | undefined): boolean {
  return assignments !== undefined || target.columns.some((column) => column.variable);
}

/** MySQL's LOAD DATA would give such a column 0 or '', with no warning. */
function requiredButUnwritten({ table, columns }: LoadTarget, assignments = ''): CatalogColumn | undefined {
  const isWritten = (name: string): boolean =>
    columns.some((column) => column.name === name) || assignments.toLowerCase().includes(name.toLowerCase());
  return table.columns.find((column: CatalogColumn) => column.required && !isWritten(column.name));
}

function obstacleToLoadData(session: Session, target: LoadTarget, assignments?: string): string | undefined {
  const { table, mode } = target;
  if (session.mycat) return 'the server is MyCat';
  // OceanBase's also cuts long values with no warning.
  if (session.server.tidb || session.server.oceanbase) return "this server's LOAD DATA commits by itself";
  if (!allowsLoadData(session)) return 'local_infile is off';
  if (mode === 'update') return 'writeMode is update';
  if (replacesByUpdate(target)) return 'each row that is replaced must be checked';
  if (table.view) return `${table.name} is a view`;
  const unwritten = requiredButUnwritten(target, assignments);
  if (unwritten) return `the job leaves out ${unwritten.name}, which has no default`;
  return table.nonTransactional ? `${table.name} cannot roll back` : undefined;
}

const lacksLoadData = (obstacle: string): string => `"set" and @variables need LOAD DATA LOCAL, but ${obstacle}`;

/** LOAD DATA for the bulk, and INSERT where that is refused. A lone row goes by INSERT, whose errors say more. */
function combined(bulk: Loader, inserts: Loader, instants: InstantWriter): Loader {
  let refused = false;
  const isLoneRow = ([batch, ...rest]: readonly Batch[]): boolean =>
    rest.length === 0 && batch.rowCount === 1 && batch.byteSize() < SMALL_ROW_BYTES;
  return {
    encode(batches, scratch) {
      if (refused || isLoneRow(batches)) return inserts.encode(batches, scratch);
      const send = bulk.encode(batches, scratch);
      return () =>
        send().catch((error) => {
          if (!(error instanceof ServerError && LOAD_DATA_REFUSED.includes(error.errno))) throw error;
          refused = true;
          return instants.around(() => inserts.encode(batches, new ByteWriter()))();
        });
    },
  };
}

/** With no savepoint to go back to, some nodes may have kept their rows of a failed load. So the whole part must fail. */
function allOrNothing(inserts: Loader): Loader {
  const fail = (cause: unknown): never => {
    const { kind, message } = classify(cause);
    if (kind !== 'dirty' && kind !== 'duplicate' && kind !== 'foreignKey') throw cause;
    const fix = 'Fix the row, or write to each node by itself.';
    throw new DataxError('job', `${message}, and MyCat cannot leave out a single row`, { fix, cause });
  };
  return {
    undoesItself: true,
    encode(batches, scratch) {
      const send = inserts.encode(batches, scratch);
      return () => send().catch(fail);
    },
  };
}

/** After a load that has skipped rows, sends its rows to `check`, which fails for one that differs from the stored. */
function comparingSkipped(loader: Loader, check: Loader, instants: InstantWriter): Loader {
  return {
    ...loader,
    encode(batches, scratch) {
      const send = loader.encode(batches, scratch);
      return async () => {
        const result = await send();
        if (result.skipped) await instants.around(() => check.encode(batches, new ByteWriter()))();
        return result;
      };
    },
  };
}

function wantedAs(column: Column, source: Column | undefined): Column {
  // A number goes into BIT(1) as a number, so that 2 is refused and does not become true.
  if (column.type === 'boolean' && source?.type === 'integer') return { ...column, type: 'integer' };
  const isTwin = source?.native?.type === column.native?.type && !source?.unchecked;
  if (baseType(column) !== 'enum' || isTwin) return column;
  return { ...column, members: enumMembers(column).map((member) => member.replace(/'(')|\\(\\)/g, '$1$2')) };
}

export function openLoader(session: Session, target: LoadTarget, { assignments, skipOnlyEqual }: LoadOptions): Loader {
  const instants = new InstantWriter(session, target.columns);
  const obstacle = obstacleToLoadData(session, target, assignments);
  // OceanBase's INSERT IGNORE gives no warning, whether it skips a row or cuts a value.
  const rowByRow = target.table.nonTransactional || (session.server.oceanbase && target.mode === 'ignore');
  const check = skipOnlyEqual && target.mode === 'ignore' ? equalRowCheck(target) : undefined;
  let loader: Loader;
  if (needsLoadData(target, assignments)) {
    if (obstacle) throw new DataxError('job', lacksLoadData(obstacle));
    // What the server computes from a row cannot be compared, so every duplicate is dirty.
    loader = loadDataLoader(session, check ? { ...target, mode: 'insert' } : target, instants, assignments);
  } else if (session.mycat) loader = allOrNothing(multiRowLoader(session, target, instants, check));
  else if (rowByRow) loader = rowByRowLoader(session, target, instants, check);
  else {
    const inserts = multiRowLoader(session, target, instants);
    loader = obstacle ? inserts : combined(loadDataLoader(session, target, instants), inserts, instants);
    if (check) loader = comparingSkipped(loader, multiRowLoader(session, target, instants, check), instants);
  }

  const schema = target.columns.map((column, at) => wantedAs(column, target.source[at]));
  const given = givenColumns(target);
  return {
    ...loader,
    schema,
    screen: screenFor(schema, (at) => !given.includes(target.columns[at])),
    encode: (batches, scratch) => instants.around(() => loader.encode(batches, scratch)),
  };
}

export function checkMapping(target: LoadTarget, assignments?: string): void {
  if (needsLoadData(target, assignments)) refuseMergingReplace(target);
}

async function checkTarget(session: Session, target: LoadTarget, assignments?: string): Promise<Finding[]> {
  const obstacle = needsLoadData(target, assignments) && obstacleToLoadData(session, target, assignments);
  if (obstacle) return [{ severity: 'error', message: lacksLoadData(obstacle), path: 'set' }];
  try {
    await session.client.describe(sampleInsert(target));
    return [];
  } catch (error) {
    const { kind, message } = classify(error);
    if (kind === 'transient') throw error;
    // Not every server can prepare a statement.
    if (kind !== 'denied') return [];
    const rights = {
      insert: 'INSERT',
      ignore: 'INSERT',
      replace: 'INSERT and DELETE',
      update: 'INSERT, UPDATE and SELECT',
    };
    const fix = `Grant ${rights[target.mode]} on ${target.table.sqlName} to the user.`;
    return [{ severity: 'error', message: `${message}`, path: 'username', fix }];
  }
}

/** Tries many targets in one round trip. If that fails, each is tried by itself to learn why. */
async function allPass({ client, mycat }: Session, targets: LoadTarget[], assignments?: string): Promise<boolean> {
  if (mycat || targets.length === 1 || targets.some((target) => needsLoadData(target, assignments))) return false;
  const statements = targets.map((target) => `PREPARE datax_check FROM ${quoteText(sampleInsert(target))}`);
  try {
    await client.query([...statements, 'DEALLOCATE PREPARE datax_check'].join(';\n'));
    return true;
  } catch (error) {
    if (classify(error).kind === 'transient') throw error;
    return false;
  }
}

export async function checkTargets(
  session: Session,
  targets: readonly LoadTarget[],
  assignments?: string,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const group of inGroups(targets)) {
    if (await allPass(session, group, assignments)) continue;
    for (const target of group) findings.push(...(await checkTarget(session, target, assignments)));
  }
  return findings;
}

export function loadAdvice(session: Session): string[] {
  if (allowsLoadData(session)) return [];
  const cause = session.server.localInfile ? 'jdbcUrl forbids LOAD DATA LOCAL' : 'local_infile is off on the target';
  return [`${cause}, so rows go by INSERT, which is slower`];
}
