export { Inbox } from './changes/inbox.js';
export { cannotConnect, cannotContinue, explainingErrors, sourceEndpoint } from './changes/session.js';
export { copiedColumns, readRows, type SyncedColumn } from './changes/tables.js';
export type { CatalogMethods } from './dialect/catalog.js';
export type { CommitStrategy, LabelledLoads, LoadId, StagedLoads, TransactionMethods } from './dialect/commit.js';
export type { Connection, QueryResult, SwapNames, Swapper } from './dialect/connection.js';
export type { Definition, Dependencies, ForeignKey, Lexicon, Relation, Restriction } from './dialect/dependencies.js';
export type { Address, ConnectOptions, Dialect } from './dialect/dialect.js';
export type { Failure, FailureKind } from './dialect/failure.js';
export type { Loader, LoadResult, LoadTarget, WriteMode } from './dialect/loader.js';
export type {
  FreeSnapshots,
  OpenTransaction,
  ReadMethods,
  ReadRequest,
  ServerTime,
  Snapshot,
} from './dialect/reading.js';
export {
  type ColumnSchema,
  type DatabaseSchema,
  type Expression,
  emptyTable,
  type SchemaScope,
  type Stage,
  type Step,
  type TableSchema,
} from './dialect/schema.js';
export type {
  ExpressionStyle,
  NewColumn,
  NewIndex,
  NewIndexPart,
  NewTable,
  SchemaMethods,
} from './dialect/schema-methods.js';
export type { StorageMethods } from './dialect/storage.js';
export { DELETED, type SyncMethods, VERSION } from './dialect/sync.js';
export { isNumeral, type Syntax, standardSyntax } from './dialect/syntax.js';
export type { Table, TableColumn, TableDefinition, TableIndex } from './dialect/table.js';
export type { ColumnChanges, ForeignKeyChecks, Refiller } from './dialect/target-changes.js';
export { OWN_PREFIX, userTables } from './endpoint/browse.js';
export { createReader } from './reader/reader.js';
export { type Relative, relativeOf } from './relative.js';
export { DefinitionReader } from './schema/parse-definition.js';
export { type Grammar, readFormula } from './schema/parse-expression.js';
export { Spool } from './spool.js';
export { columnNamed, givenColumns, rowKeys } from './sql/columns.js';
export { createTableStatement } from './sql/create-table.js';
export { type InsertSettings, insertLoader } from './sql/insert-loader.js';
export { decodePercents, type JdbcUrl, parseJdbcUrl } from './sql/jdbc-url.js';
export { type NamePart, nameInSql, parseName } from './sql/names.js';
export { inGroups } from './sql/round-trips.js';
export { jdbcCall, type SqlStatement, splitStatements } from './sql/statements.js';
export { flatten, splitAtCommas, type Token, tokenize, unquoteText } from './sql/tokens.js';
export { withUpgradeNotes } from './upgrade-notes.js';
export { adaptOptions, type OptionAdapter } from './writer/adapt-options.js';
export { emptyBecomesNull } from './writer/empty-values.js';
export type { WriterOptions } from './writer/options.js';
export { createWriter } from './writer/writer.js';
