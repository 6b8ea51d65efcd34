// Takes SHOW CREATE TABLE apart: into the model, and into what is made before and after the load.
import {
  DefinitionReader,
  emptyTable,
  parseName,
  type Step,
  type Table,
  type TableSchema,
  type Token,
} from '@datax/plugin-rdbms-common';
import { baseType, columnCollation, enumMembers } from '../columns.js';
import { plainText, quoteName } from '../syntax.js';
import { grammar } from './definitions.js';

/** Other engines keep their rows elsewhere, so the same definition would write into the source's. */
const OWN_STORAGE = /^(InnoDB|MyISAM|Aria|MEMORY|ARCHIVE|CSV|ROCKSDB|TokuDB)$/i;
const INDEX_WORDS = ['KEY', 'UNIQUE', 'FULLTEXT', 'SPATIAL', 'VECTOR'];

const nameOf = (token: Token): string => parseName(token.text)?.[0].text ?? '';
const hasWord = (tokens: readonly Token[], wanted: string): boolean => tokens.some(({ word }) => word === wanted);

/** Unlike the catalog of MySQL 8, SHOW CREATE TABLE is never out of date. */
export const nextNumber = (definition: string): string =>
  /^\) [^'\n]*?AUTO_INCREMENT=(\d+)/m.exec(definition)?.[1] ?? '1';

/** One statement, so that the table is read once. If it fails, each index is tried by itself. */
export function addIndexes(table: string, sqlName: string, indexes: Array<{ name: string; clause: string }>): Step[] {
  const step = (what: string, clauses: string[]): Step => ({
    ...{ what: `${what} of ${table}`, stage: 'index', lock: table, modelled: true },
    sql: [`ALTER TABLE ${sqlName} ${clauses.join(', ')}`],
  });
  const otherwise = indexes.map(({ name, clause }) => step(`index ${name}`, [clause]));
  return otherwise.length < 2
    ? otherwise
    : [
        {
          ...step(
            'indexes',
            indexes.map(({ clause }) => clause),
          ),
          otherwise,
        },
      ];
}

function describeColumns(table: Table, schema: TableSchema, next: string): void {
  for (const column of schema.columns) {
    const described = table.columns.find(({ name }) => name === column.name);
    if (!described) continue;
    const type = baseType(described);
    column.ignoresCase = grammar.ignoresCase(columnCollation(described) ?? '');
    if (described.autoIncrement) column.next = next;
    const members = enumMembers(described).map((text) => grammar.unquote({ text: `'${text}'` } as Token));
    if (type === 'set') column.members = members;
    if (type !== 'enum') continue;
    column.labels = members;
    // Even in strict mode, an ENUM that takes no NULL begins as its first member.
    if (described.nullable === false && !column.generated)
      column.default ??= { sql: plainText(members[0]), parsed: { kind: 'text', value: members[0] } };
  }
  // MariaDB's JSON is LONGTEXT with this check.
  const marks = table.columns.filter(({ type }) => type === 'json').map(({ name }) => `json_valid(${quoteName(name)})`);
  schema.checks = schema.checks.filter(({ condition }) => !marks.includes(condition.sql));
}

export function readTable(table: Table, sql: string): TableSchema {
  const schema = emptyTable(table);
  const reader = new DefinitionReader(sql, grammar, schema);
  const sqlName = quoteName(table.name);
  const bodyAt = reader.tokens.findIndex(({ kind }) => kind === 'group');
  const [options, after] = [sql.slice(reader.tokens[bodyAt].end), reader.tokens.slice(bodyAt + 1)];
  const [isVersioned, isPartitioned] = [hasWord(after, 'VERSIONING'), hasWord(after, 'PARTITION')];
  const counter = table.columns.find(({ autoIncrement }) => autoIncrement)?.name;
  // A comment in a version mark may be cut by a token's bounds, so each item is taken as its whole line.
  const lineOf = (item: Token[]): string =>
    sql.slice(item[0].start, sql.indexOf('\n', item[item.length - 1].end)).replace(/,$/, '');

  const inline: string[] = [];
  const deferred: Array<{ name: string; clause: string; isAlone: boolean }> = [];
  for (const item of reader.items()) {
    const [{ word }] = item;
    const line = lineOf(item);
    if (INDEX_WORDS.includes(word)) {
      const at = item.findIndex(({ kind }) => kind === 'group');
      const index = reader.index(nameOf(item[at - 1]), word === 'UNIQUE', item.slice(at), line);
      if (word === 'FULLTEXT' && !line.includes(' WITH PARSER ')) index.fullText = true;
      else if (word !== 'KEY' && word !== 'UNIQUE') index.refusal = `the target has no such ${word} index`;
      // The counter needs its key, and with no primary key a unique one orders the rows.
      const isNeeded =
        index.parts.some((part) => part.sql === quoteName(counter ?? '')) ||
        (index.unique && table.primaryKey.length === 0);
      deferred.push({ name: index.name, clause: `ADD ${line}`, isAlone: word === 'FULLTEXT' });
      // The indexes before it come along, to keep their order.
      if (isVersioned || (isNeeded && table.primaryKey[0] !== (counter ?? '')))
        inline.push(...deferred.splice(0).map(({ clause }) => clause.slice(4)));
      continue;
    }
    if (word === 'PERIOD')
      schema.peculiar.push({ what: `period of ${table.name}`, reason: 'only MariaDB has it', sql: line });
    else if (word === 'PRIMARY') {
      const list = item.find(({ kind }) => kind === 'group');
      // The prefix is a stricter key than the whole value.
      if (list?.items.some(({ kind }) => kind === 'group')) reader.index('', true, [list], line);
    } else reader.item(item);
    const key = item[2]?.word === 'FOREIGN' ? schema.foreignKeys.at(-1) : undefined;
    if (!key) inline.push(line);
    else {
      const what = `foreign key ${key.name} of ${table.name}`;
      const add = `ALTER TABLE ${sqlName} ADD ${line}`;
      const statement = isVersioned ? `SET STATEMENT system_versioning_alter_history = KEEP FOR ${add}` : add;
      schema.steps.push({ what, stage: 'constraint', sql: [statement], needs: key.parent, modelled: true });
    }
  }
  describeColumns(table, schema, nextNumber(sql));
  if (isPartitioned)
    schema.peculiar.push({
      what: `partitioning of ${table.name}`,
      reason: 'it becomes one table',
      sql: options.trim(),
    });
  if (isVersioned) {
    const refusal = 'only the current rows are copied';
    schema.steps.push({ what: `history of ${table.name}`, stage: 'last', sql: [], refusal });
  }

  const engine = /ENGINE=(\w+)/.exec(options)?.[1] ?? '';
  if (!OWN_STORAGE.test(engine)) {
    schema.peculiar.push({ what: `engine of ${table.name}`, reason: `${engine} keeps its rows elsewhere` });
    return schema;
  }
  const create = (ending: string): Step => ({
    ...{ what: `table ${table.name}`, stage: 'before' },
    sql: [`CREATE TABLE ${sqlName} (\n  ${inline.join(',\n  ')}\n)${ending}`],
  });
  schema.create = create(options);
  const steps: Step[] = [];
  // The table is loaded where a failed slice can be rolled back, and gets its own engine afterwards.
  if (table.nonTransactional && !isPartitioned && !isVersioned) {
    const characterSet = / DEFAULT CHARSET=\w+( COLLATE=\w+)?/.exec(options)?.[0] ?? '';
    schema.create = { ...create(` ENGINE=InnoDB${characterSet}`), otherwise: [schema.create] };
    steps.push({
      what: `engine of ${table.name}`,
      stage: 'index',
      lock: table.name,
      modelled: true,
      sql: [`ALTER TABLE ${sqlName}${options}`],
    });
  }
  steps.push(
    ...addIndexes(
      table.name,
      sqlName,
      deferred.filter(({ isAlone }) => !isAlone),
    ),
  );
  for (const index of deferred.filter(({ isAlone }) => isAlone))
    steps.push(...addIndexes(table.name, sqlName, [index]));
  schema.steps.unshift(...steps);
  return schema;
}
