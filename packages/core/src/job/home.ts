import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function dataxHome(): string {
  return resolve(process.env.DATAX_HOME || join(homedir(), '.datax'));
}
