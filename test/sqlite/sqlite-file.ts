import { join } from 'node:path';
import { installFromDebian } from '../services/install.js';
import { findProgram } from '../services/programs.js';
import { run, tempFolder } from '../support/index.js';

/** A database file, read and written through SQLite's own shell. */
export class SqliteFile {
  readonly engine = 'sqlite';
  readonly username = undefined;
  readonly password = undefined;

  constructor(readonly path: string) {}

  get url(): string {
    return `sqlite:${this.path}`;
  }

  get jdbcUrl(): string {
    return `jdbc:${this.url}`;
  }

  /** Resolves to what the shell prints: tabs between cells, `NULL`, no last newline. */
  async sql(statements: string): Promise<string> {
    const flags = ['-batch', '-bail', '-tabs', '-nullvalue', 'NULL', '-cmd', '.timeout 20000'];
    return (await run('sqlite3', [...flags, this.path], { input: `${statements};` })).replace(/\n$/, '');
  }

  async count(table: string): Promise<number> {
    return Number(await this.sql(`SELECT count(*) FROM ${table}`));
  }
}

/** With no statements, the file does not exist yet. */
export async function scratchSqlite(statements?: string, name = 'test.db'): Promise<SqliteFile> {
  await installFromDebian(['sqlite3'], () => findProgram('sqlite3') !== undefined);
  const file = new SqliteFile(join(tempFolder(), name));
  if (statements) await file.sql(statements);
  return file;
}
