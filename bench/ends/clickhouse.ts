import { clickhouse, clickhouseClient, clickhouseFlags } from '../../test/services/clickhouse.js';
import type { Command } from '../programs.js';
import type { Target } from './end.js';

/** The server is too old for a time with a fraction of seconds. */
const COLUMNS = `id Int64, user_id Int32, sku String, title String, qty Int16, price Decimal(12,2), weight Float64,
  status String, note Nullable(String), ship_date Date, created_at DateTime, updated_at String`;
const PRINTED = `id, user_id, sku, title, qty, price, weight, status, ifNull(note, 'NULL'), ship_date, created_at, updated_at`;

export const toClickhouse: Target = async (lab) => {
  const { host, port, nativePort, username, password } = clickhouse.endpoint((await lab.server('clickhouse')).url);
  const client = (query: string): Command => ({
    argv: ['clickhouse-client', ...clickhouseFlags(nativePort, 'default'), '--query', query],
  });
  await clickhouseClient(nativePort, 'default', `CREATE TABLE orders (${COLUMNS}) ENGINE = MergeTree ORDER BY id`);
  lab.afterTrial(() => clickhouseClient(nativePort, 'default', 'DROP TABLE orders'));
  const connection = [{ table: ['orders'], jdbcUrl: `jdbc:clickhouse://${host}:${port}/default` }];
  return {
    writer: { name: 'clickhousewriter', parameter: { username, password, column: ['*'], connection } },
    dump: () => [client(`SELECT ${PRINTED} FROM orders FORMAT TabSeparated`)],
    load: (half) => [half, client('INSERT INTO orders FORMAT TabSeparated')],
    // It misreads the last digit of some floats, and stores NULL as a word.
    loadIsInexact: true,
  };
};
