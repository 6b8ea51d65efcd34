import { readFileSync } from 'node:fs';

/** Tables in MariaDB, each with the key `id`. */
export interface Shape {
  name: string;
  /** Its size, given that of `orders`. */
  rows(orders: number): number;
  tables(rows: number): string[];
  sql(rows: number): string;
  /** Its values are bytes, not text. */
  binary?: boolean;
}

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
const ordersSql = (rows: number): string =>
  `SET @rows = ${rows};\n${readFileSync(new URL('orders.sql', import.meta.url), 'utf8')}`;
const oneIn = (divisor: number) => (orders: number) => Math.max(2, Math.ceil(orders / divisor));

export const AFTER_SKU = 'title, qty, price, weight, status, note, ship_date, created_at, updated_at';

export const POSTGRES_ORDERS = `id bigint PRIMARY KEY, user_id integer NOT NULL, sku varchar(32) NOT NULL,
  title varchar(128) NOT NULL, qty smallint NOT NULL, price numeric(12,2) NOT NULL, weight double precision NOT NULL,
  status varchar(16) NOT NULL, note varchar(255), ship_date date NOT NULL, created_at timestamp(0) NOT NULL,
  updated_at timestamp(6) NOT NULL`;

/** In words that DuckDB and our file reader both know. */
export const ORDERS_TYPES = {
  id: 'bigint',
  user_id: 'int',
  sku: 'string',
  title: 'string',
  qty: 'smallint',
  price: 'decimal(12,2)',
  weight: 'double',
  status: 'string',
  note: 'string',
  ship_date: 'date',
  created_at: 'timestamp',
  updated_at: 'timestamp',
};

export const orders: Shape = { name: 'orders', rows: (rows) => rows, tables: () => ['orders'], sql: ordersSql };

export const tenRows: Shape = { ...orders, name: 'ten_rows', rows: () => 10 };

export const thousandth: Shape = { ...orders, name: 'thousandth', rows: oneIn(1000) };

export const tenfold: Shape = {
  ...orders,
  name: 'tenfold',
  rows: (rows) => rows * 10,
  // Repeating the rows is quicker than computing new ones.
  sql: (rows) => `${ordersSql(rows / 10)}
    RENAME TABLE orders TO seed; CREATE TABLE orders LIKE seed;
    ${times(10, (at) => `INSERT INTO orders SELECT id + ${(at * rows) / 10}, user_id, sku, ${AFTER_SKU} FROM seed;`).join('\n')}
    DROP TABLE seed;`,
};

/** 99% of the rows lie in the first millionth of the key's range. */
export const skewed: Shape = {
  ...orders,
  name: 'skewed',
  rows: oneIn(4),
  sql: (rows) => `${ordersSql(rows)} UPDATE orders SET id = id * 1000000 WHERE id % 100 = 0;`,
};

const tableCount = (rows: number): number => Math.min(1000, Math.ceil(rows / 200));

export const manyTables: Shape = {
  name: 'many_tables',
  rows: oneIn(5),
  tables: (rows) => times(tableCount(rows), (at) => `orders_${at}`),
  sql(rows) {
    const size = Math.ceil(rows / tableCount(rows));
    const fill = (at: number): string => `CREATE TABLE orders_${at} LIKE orders;
      INSERT INTO orders_${at} SELECT * FROM orders WHERE id > ${at * size} AND id <= ${(at + 1) * size};`;
    return `${ordersSql(rows)} ${times(tableCount(rows), fill).join('\n')} DROP TABLE orders;`;
  },
};

/** Each column is its type and an expression of `seq`, the row's number. */
function generated(name: string, rows: Shape['rows'], columns: Array<[string, string]>): Shape {
  return {
    name,
    rows,
    tables: () => [name],
    sql: (count) => `CREATE TABLE ${name} (id BIGINT PRIMARY KEY, ${columns.map(([type], at) => `c${at} ${type}`)});
      INSERT INTO ${name} SELECT seq, ${columns.map(([, value]) => value)} FROM seq_1_to_${count};`,
  };
}

export const wide = generated(
  'wide',
  oneIn(40),
  times(299, (at) => (at % 2 ? ['INT', `seq * ${at} % 99991`] : ['VARCHAR(12)', `CONCAT('v', seq * ${at} % 9973)`])),
);

export const narrow = generated('narrow', orders.rows, [
  ['INT', 'CRC32(seq) % 1000000'],
  ['INT', 'seq % 20'],
]);

export const blobs: Shape = {
  ...generated('blobs', oneIn(10_000), [['MEDIUMBLOB', 'REPEAT(UNHEX(SHA2(seq, 512)), 16384)']]),
  binary: true,
};
