import type { Batch, Schema } from '@datax/core/plugin';
import type { Loader, LoadResult, LoadTarget } from '@datax/plugin-rdbms-common';
import { baseTypeName } from '../catalog/column-types.js';
import type { PostgresTable } from '../catalog/tables.js';
import { isServerError } from '../errors.js';
import { queryMessage } from '../wire/messages.js';
import type { Session } from '../wire/session.js';
import { emptyReply } from '../wire/wire.js';
import { cellRules } from './cell-rules.js';
import { copying, type Encode, undoneOnFailure } from './copy-in.js';
import { insertClauses } from './insert-statements.js';
import { rowWriter, statementForm } from './row-text.js';

/** Each load is a subtransaction, and a usual slice stays within the 64 that the server tracks cheaply. */
const LOAD_BYTES = 1280 * 1024;
/** The server is idle for a round trip after each load. */
const DISTANT_LOAD_BYTES = 4 * 1024 * 1024;
const DISTANT_MS = 3;

/** Below this, a statement for each row is quicker than filling and emptying a temporary table. */
const MIN_STAGED_ROWS = 200;

/** Behind a pooler the temporary table ends with its transaction, which has one loader. */
const POOLED_STAGE = '_datax_stage';

/** `money` is read by the locale's rules, in which a point may be a separator of thousands. */
const plainMoney = (local: boolean): string =>
  `SELECT set_config('lc_monetary', 'C', ${local}) WHERE scale(1::money::numeric) = 2`;

const countRows = (batches: readonly Batch[]): number => batches.reduce((sum, batch) => sum + batch.rowCount, 0);

/** Runs an `INSERT` for each row, all in one round trip. A prepared one would stay on a pooler's backend. */
async function executing({ wire, pool }: Session, target: LoadTarget, schema: Schema, name: string): Promise<Encode> {
  const { head, tail } = insertClauses(target);
  if (!pool) await wire.query(`PREPARE ${name} AS ${head} VALUES (${schema.map((_, at) => `$${at + 1}`)}) ${tail}`);
  const writeRows = rowWriter(schema, pool ? statementForm(`${head} VALUES `, tail) : statementForm(`EXECUTE ${name}`));
  return (batches, scratch) => {
    // If this is not completed, the text as a whole was refused, and no row can be blamed.
    scratch.putText('SELECT;');
    for (const batch of batches) writeRows(batch, scratch);
    return async () => {
      const reply = emptyReply();
      try {
        const { counts } = await undoneOnFailure(wire, () => wire.send(queryMessage(scratch.view()), reply));
        return counts.reduce((sum, count) => sum + count, -1);
      } catch (error) {
        if (isServerError(error) && reply.counts.length > 0) error.row = reply.counts.length - 1;
        throw error;
      }
    };
  };
}

/** `name` is unique in the session. */
export async function openLoader(session: Session, target: LoadTarget, name: string): Promise<Loader> {
  const { wire, pool } = session;
  const rules = cellRules(target);
  if (target.columns.some((column) => baseTypeName(column) === 'money')) {
    if (pool) pool.keep(plainMoney(true));
    else await wire.query(plainMoney(false));
  }

  let few: Encode;
  let many: Encode;
  if (target.mode === 'insert' && !(target.table as PostgresTable).needsInsert) {
    few = many = copying(session, target, rules.schema);
  } else {
    few = await executing(session, target, rules.schema, name);
    const mayStage = (await wire.value("SELECT has_database_privilege(current_database(), 'TEMPORARY')")) === 't';
    many = mayStage ? copying(session, target, rules.schema, pool ? POOLED_STAGE : name) : few;
  }

  return {
    ...rules,
    get loadBytes() {
      return wire.quickestMs < DISTANT_MS ? LOAD_BYTES : DISTANT_LOAD_BYTES;
    },
    undoesItself: true,
    encode(batches, scratch) {
      const rows = countRows(batches);
      const send = (rows < MIN_STAGED_ROWS && !target.rawText ? few : many)(batches, scratch);
      return async (): Promise<LoadResult> => {
        const taken = await send();
        // A trigger or a rule may drop a row in any mode.
        return { skipped: Math.max(0, rows - taken) };
      };
    },
  };
}
