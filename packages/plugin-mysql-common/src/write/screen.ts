// What the server would store as something else, with no warning.
import {
  type Batch,
  BatchEditor,
  type CellCast,
  type Column,
  castBatch,
  nearestFloat32,
  type Task,
  textCast,
} from '@datax/core/plugin';
import type { TableColumn } from '@datax/plugin-rdbms-common';
import { baseType, enumMembers } from '../columns.js';

const SPACE = 0x20;
const MINUS = 0x2d;
const ZERO = 0x30;
const NINE = 0x39;
const LARGEST_FLOAT = 3.4028234663852886e38;

/** A number that is no member would be taken as a position. */
function membersOnly(column: TableColumn): CellCast {
  const members = new Set(enumMembers(column));
  return {
    ...textCast(`a member of the ${baseType(column)?.toUpperCase()}`, (text) =>
      /^\s*[+-]?\d+ *$/.test(text) && !members.has(text.trimEnd()) ? undefined : text,
    ),
    keeps: (data, start, end) => start === end || data[start] > NINE,
  };
}

/** The text `0` would be 2000, and `24` 2024. */
const wholeYears: CellCast = {
  ...textCast('a year that YEAR can hold', (text) => (text === '0' ? '0000' : undefined)),
  keeps: (_data, start, end) => end - start > 2,
};

const notNegative: CellCast = {
  ...textCast('a value that BIT can hold', () => undefined),
  keeps: (data, start) => data[start] !== MINUS,
};

/** No number this short is misread, unless it has an exponent. */
const SAFE_FLOAT_BYTES = 14;

/**
 * The server reads a FLOAT by way of a double. So it would refuse 3.4028235e38, which is the shortest text of the
 * largest one, and store 7.038531e-26 as the next float.
 */
const withinFloat: CellCast = {
  ...textCast('a number', (text) => {
    const single = nearestFloat32(text);
    return Math.abs(single) === LARGEST_FLOAT || !Object.is(single, Math.fround(Number(text))) ? `${single}` : text;
  }),
  keeps(data, start, end) {
    if (end - start > SAFE_FLOAT_BYTES) return false;
    for (let at = start; at < end; at++) if (data[at] > 0x39) return false;
    return true;
  },
};

/** Spaces past the end of a VARCHAR would be dropped. */
function noLostSpaces(length: number): CellCast {
  return {
    ...textCast(`within ${length} characters`, (text) => ([...text].length > length ? undefined : text)),
    keeps: (data, start, end) => end - start <= length || data[end - 1] !== SPACE,
  };
}

function chooseGuard(column: TableColumn): CellCast | undefined {
  const { length = Infinity } = column;
  switch (baseType(column)) {
    case 'enum':
    case 'set':
      return membersOnly(column);
    case 'year':
      return wholeYears;
    case 'bit':
      return notNegative;
    case 'float':
      return withinFloat;
    case 'varchar':
      return noLostSpaces(length);
    default:
      return undefined;
  }
}

/** NULL into TIMESTAMP NOT NULL would be the present time. */
function rejectNulls(batch: Batch, columns: readonly number[], names: readonly Column[], task: Task): Batch {
  const editor = new BatchEditor(batch);
  for (let row = 0; row < batch.rowCount; row++) {
    for (const column of columns) {
      if (!batch.isNull(row, column)) continue;
      task.reject(batch, row, `Column '${names[column].name}' cannot be null`);
      editor.drop(row);
      break;
    }
  }
  return editor.finish();
}

/** The session stores a 0 as it is, so a 0 that asks for the next id is sent as NULL. */
const nextId: CellCast = { keeps: (data, start, end) => end - start > 1 || data[start] !== ZERO, convert: () => null };

/** `isAssigned` tells the positions of the columns for which the job asks the server for a value. */
export function screenFor(
  columns: readonly TableColumn[],
  isAssigned: (at: number) => boolean,
): (batch: Batch, task: Task) => Batch {
  const guards = columns.map((column, at) => (column.autoIncrement && isAssigned(at) ? nextId : chooseGuard(column)));
  const required = columns.flatMap((column, at) =>
    column.type === 'instant' && column.nullable === false && !isAssigned(at) ? at : [],
  );
  return (batch, task) => {
    const present = required.length > 0 ? rejectNulls(batch, required, columns, task) : batch;
    return castBatch(present, batch.schema, guards, task);
  };
}
