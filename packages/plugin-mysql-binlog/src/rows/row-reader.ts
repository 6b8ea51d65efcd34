import { type Cell, type Change, messageOf, type RowChange } from '@datax/core/plugin';
import { quoteName } from '@datax/plugin-mysql-common';
import { cannotContinue } from '@datax/plugin-rdbms-common';
import { eventType } from '../protocol/events.js';
import { zongji } from '../protocol/zongji.js';
import type { BinlogTable } from '../tables.js';
import { type ColumnText, chooseDecoder, type Extent, extentOf } from './cells.js';
import { BODY_START, Code, type MappedColumn, packedNumber } from './table-map.js';

interface EventForm {
  kind: RowChange['kind'];
  /** The second version has a field of its own length before the rows. */
  extra: boolean;
  compressed: boolean;
}

const PARTIAL_UPDATE = 39;
const NO_FOREIGN_KEY_CHECKS = 2;
/** From MySQL 9.6, the log has the rows that foreign keys change. */
const LOGGED_CASCADES = 16;
const OLD_TIMES: number[] = [Code.oldTime, Code.oldDatetime, Code.oldTimestamp];

const forms = (first: number, extra: boolean, compressed: boolean): Array<[number, EventForm]> =>
  (['insert', 'update', 'delete'] as const).map((kind, at) => [first + at, { kind, extra, compressed }]);

export const ROW_EVENTS = new Map<number, EventForm>([
  ...forms(23, false, false),
  ...forms(30, true, false),
  ...forms(166, false, true),
  ...forms(169, true, true),
  [PARTIAL_UPDATE, { kind: 'update', extra: true, compressed: false }],
]);

interface Field extends Extent {
  place: number;
  decode: ReturnType<typeof chooseDecoder>;
}

type Row = Array<Cell | undefined>;

/** Reads the row events of one table map. */
export class RowReader {
  private readonly fields: Field[] = [];
  /** The same fields for a row as it was, of which few cells are decoded. */
  private readonly oldFields: Field[];
  private readonly fits: boolean;
  private readonly blank: Row;
  /** Why the events cannot be read at all. */
  private readonly failure?: Error;
  private at = 0;
  private hasUnknownValue = false;

  /** `referred` has the columns that foreign keys refer to. */
  constructor(
    readonly table: BinlogTable,
    texts: readonly ColumnText[],
    referred: readonly string[],
    mapped: readonly MappedColumn[],
  ) {
    const { logged, schema, hashColumns, name } = table;
    this.blank = schema.map(() => null);
    for (const [at, column] of mapped.entries()) {
      const extent = extentOf(column);
      const place = logged[at]?.place ?? -1;
      // MariaDB 5.3 had fractions in the old types, and the log does not say how many bytes they take.
      if (!extent || (OLD_TIMES.includes(column.code) && schema[place]?.scale)) {
        this.failure = cannotContinue(
          `a column of ${name} is logged in a form that cannot be decoded (type ${column.code})`,
          `Run ALTER TABLE ${quoteName(name)} FORCE; which stores old types anew.`,
        );
      }
      const decode = place < 0 ? undefined : chooseDecoder(schema[place], column, texts[at]);
      this.fields.push({ prefix: extent?.prefix ?? 0, bytes: extent?.bytes ?? 0, place, decode });
    }
    const needed = [...table.key, ...referred];
    this.oldFields = this.fields.map((field) =>
      needed.includes(schema[field.place]?.name) ? field : { ...field, decode: undefined },
    );
    const extra = mapped.length - logged.length;
    this.fits = extra >= 0 && extra <= hashColumns && this.fields.every(({ place, decode }) => place < 0 || decode);
  }

  /** Adds the event's rows to `changes`. If they cannot be known from it, it adds none and says why. */
  read(event: Buffer, changes: Change[]): string | undefined {
    const { fields, table } = this;
    if (this.failure) throw this.failure;
    if (!this.fits) return 'its columns in the log are not those that it had';
    const type = eventType(event);
    if (type === PARTIAL_UPDATE) return 'a session logged only part of a JSON value (binlog_row_value_options)';
    const { kind, extra, compressed } = ROW_EVENTS.get(type) as EventForm;
    let [, at] = packedNumber(event, BODY_START + (extra ? event.readUInt16LE(BODY_START) : 0));
    for (let images = kind === 'update' ? 2 : 1; images > 0; images--) {
      for (let column = 0; column < fields.length; column++) {
        if (!(event[at + (column >> 3)] & (1 << (column & 7))))
          return 'a session logged only some columns (binlog_row_image)';
      }
      at += (fields.length + 7) >> 3;
    }
    const noCascade = (event[BODY_START - 2] & (NO_FOREIGN_KEY_CHECKS | LOGGED_CASCADES)) !== 0;
    const first = changes.length;
    try {
      const bytes = compressed ? zongji.uncompressBinlogEventPayload(event.subarray(at)) : event;
      for (this.at = compressed ? 0 : at; this.at < bytes.length; ) {
        const before = kind === 'insert' ? undefined : this.row(bytes, this.oldFields);
        const after = kind === 'delete' ? undefined : this.row(bytes, fields);
        changes.push({ kind, table: table.name, before, after, noCascade });
      }
      if (this.at !== bytes.length) throw new RangeError('a row runs past the end of its event');
    } catch (cause) {
      throw cannotContinue(`the log has a row of ${table.name} that cannot be decoded: ${messageOf(cause)}`);
    }
    if (!this.hasUnknownValue) return undefined;
    changes.length = first;
    return 'the log has a member of an ENUM or a SET whose label is not known';
  }

  private row(bytes: Buffer, fields: readonly Field[]): Row {
    const row = this.blank.slice();
    const nulls = this.at;
    let at = nulls + ((fields.length + 7) >> 3);
    for (let column = 0; column < fields.length; column++) {
      if (bytes[nulls + (column >> 3)] & (1 << (column & 7))) continue;
      const field = fields[column];
      const start = at + field.prefix;
      at = start + (field.prefix === 0 ? field.bytes : bytes.readUIntLE(at, field.prefix));
      if (!field.decode) continue;
      const cell = field.decode(bytes, start, at);
      if (cell === undefined) this.hasUnknownValue = true;
      row[field.place] = cell;
    }
    this.at = at;
    return row;
  }
}
