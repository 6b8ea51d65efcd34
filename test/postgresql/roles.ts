import { randomBytes } from 'node:crypto';
import { afterFile, type Database } from '../support/index.js';

/** The same database, as a new user with no rights of its own. */
export async function scratchRole(database: Database): Promise<Database> {
  const username = `datax_${randomBytes(6).toString('hex')}`;
  await database.sql(`CREATE ROLE ${username} LOGIN PASSWORD 'role-test-secret'`);
  afterFile(() => database.sql(`DROP OWNED BY ${username} CASCADE; DROP ROLE ${username}`));
  return database.with({ username, password: 'role-test-secret' });
}
