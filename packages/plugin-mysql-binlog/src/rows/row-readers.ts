import { baseType, type Session } from '@datax/plugin-mysql-common';
import type { BinlogTable, Scope } from '../tables.js';
import type { ColumnText } from './cells.js';
import { loadCharset, type TextDecoder } from './charsets.js';
import { loadMembers } from './members.js';
import { RowReader } from './row-reader.js';
import { BODY_START, mappedColumns, mappedNames, tableId } from './table-map.js';

/** A server numbers a table anew each time that it opens it. */
const MAX_REMEMBERED = 10_000;

/** For so few bytes, a loop beats the call into `compare`. */
function hasBody(event: Buffer, body: Buffer): boolean {
  if (event.length !== BODY_START + body.length) return false;
  for (let at = 0; at < body.length; at++) if (event[BODY_START + at] !== body[at]) return false;
  return true;
}

/** Finds the reader for each table map. A table's map comes again before each statement. */
export class RowReaders {
  private readonly byId = new Map<number, { map: Buffer; reader?: RowReader }>();

  private constructor(
    readonly scope: Scope,
    private readonly texts: Map<string, [BinlogTable, ColumnText[]]>,
  ) {}

  static async create(session: Session, tables: readonly BinlogTable[]): Promise<RowReaders> {
    const { foldsTableNames, database = '' } = session.server;
    const fold = (name: string): string => (foldsTableNames ? name.toLowerCase() : name);
    const point = session.server.version >= 80004 ? '.0' : '';
    const charsets = new Map<string, TextDecoder>();
    const texts = new Map<string, [BinlogTable, ColumnText[]]>();
    for (const table of tables) {
      const columns: ColumnText[] = [];
      for (const { place, charset = 'binary' } of table.logged) {
        const column = table.schema[place];
        const hasMembers = column && ['enum', 'set'].includes(`${baseType(column)}`);
        const decode = charsets.get(charset) ?? (await loadCharset(session, charset));
        charsets.set(charset, decode);
        columns.push({
          decode,
          point,
          members: hasMembers ? await loadMembers(session, table.name, column, charset) : [],
        });
      }
      texts.set(fold(table.name), [table, columns]);
    }
    return new RowReaders({ database, tables, fold }, texts);
  }

  /** Undefined if the table is not followed. */
  find(event: Buffer): RowReader | undefined {
    const id = tableId(event);
    const known = this.byId.get(id);
    if (known && hasBody(event, known.map)) return known.reader;
    const { fold, database, tables } = this.scope;
    const [schema, name] = mappedNames(event);
    const followed = fold(schema) === fold(database) ? this.texts.get(fold(name)) : undefined;
    const referred = tables
      .flatMap(({ cascades = [] }) => cascades)
      .flatMap(({ parent, parentColumns }) => (fold(parent) === fold(name) ? parentColumns : []));
    const reader = followed && new RowReader(...followed, referred, mappedColumns(event));
    if (this.byId.size >= MAX_REMEMBERED) this.byId.clear();
    this.byId.set(id, { map: Buffer.from(event.subarray(BODY_START)), reader });
    return reader;
  }
}
