import { onWorkers } from './contenders/cluster.js';
import { datax } from './contenders/datax.js';
import { duckdb } from './contenders/duckdb.js';
import { firstPage } from './contenders/first-page.js';
import { growthRoutes } from './contenders/growth.js';
import { jobInEmptyHome, jobInFullHome, nightSummary } from './contenders/history.js';
import {
  emptyNode,
  mariadbDump,
  mydumper,
  nativePipe,
  pgcopydb,
  psqlCopy,
  pyarrowExport,
  redisPipe,
} from './contenders/peers.js';
import { syncRoutes } from './contenders/sync.js';
import { dataxVerify } from './contenders/verify.js';
import { toClickhouse } from './ends/clickhouse.js';
import { elasticsearchLoop, toElasticsearch } from './ends/elasticsearch.js';
import type { Source, Target } from './ends/end.js';
import {
  type Columnar,
  fromColumnar,
  fromCsv,
  fromLargeText,
  fromRawText,
  fromText,
  fromTypedCsv,
  toColumnar,
  toNamedParquet,
  toPartitions,
  toText,
} from './ends/files.js';
import { toKafka } from './ends/kafka.js';
import { roundTripOf20Ms, stalling } from './ends/links.js';
import { mongodbRoutes } from './ends/mongodb.js';
import { fromMysql, toMysql } from './ends/mysql.js';
import { fromPostgres, toPostgres } from './ends/postgres.js';
import { toRedis } from './ends/redis.js';
import { toS3 } from './ends/s3.js';
import { wholeDatabaseRoutes } from './ends/whole-database.js';
import type { Contender, Figure, Route, Targets } from './route.js';
import {
  AFTER_SKU,
  blobs,
  manyTables,
  narrow,
  orders,
  type Shape,
  skewed,
  tenfold,
  tenRows,
  thousandth,
  wide,
} from './shapes.js';

const DATABASE_MEMORY = { megabytes: 250 };
/** For `orders` from one database to another. */
const ORDERS_MEMORY = { megabytes: 150 };
const FORMATS: Array<[Columnar, string]> = [
  ['orc', 'ORC'],
  ['parquet', 'Parquet'],
];

const againstPipe = (title: string, from: Source, to: Target, targets?: Targets): Figure => ({
  title,
  ours: datax(from, to),
  peer: nativePipe(from, to),
  targets: { ...DATABASE_MEMORY, ...targets },
});
const againstDuckdb = (title: string, from: Source, to: Target, targets: Targets): Figure => ({
  title,
  ours: datax(from, to),
  peer: duckdb(from, to),
  targets,
});
const single = (name: string, figure: Figure): Route => ({ name, figures: [figure] });
const shaped = (shape: Shape, title: string): Route =>
  single(shape.name, againstPipe(`MySQL to MySQL, ${title}`, fromMysql(shape), toMysql(shape)));
const once = (): number => 1;

const mysqlOrders = fromMysql(orders);
const withDay = fromMysql(orders, {
  parameter: { column: ['id', 'user_id', 'sku', ...AFTER_SKU.split(', '), '20240101 + user_id % 30 AS day'] },
});
const textExport = datax(mysqlOrders, toText, { name: 'datax to text' });
const mysqlCopy = datax(mysqlOrders, toMysql(orders), { name: 'datax copying orders' });
const insertCopy = datax(mysqlOrders, toMysql(orders, { localInfile: false }), { name: 'datax with INSERT' });
const postgresCopy = datax(fromPostgres, toPostgres);
const csvLoad = datax(fromCsv, toPostgres);
const tablesCopy = datax(fromMysql(manyTables), toMysql(manyTables));
const toParquet = toColumnar('parquet');
const mysqlPipe = nativePipe(mysqlOrders, toMysql(orders));
const indexing = datax(mysqlOrders, toElasticsearch, { name: 'datax to Elasticsearch' });
const kafkaCopy = datax(mysqlOrders, toKafka, { name: 'datax to Kafka' });
const waitingCopy = datax(
  fromMysql(thousandth, { parameter: { column: ['id + SLEEP(0.1)', 'user_id', 'sku', AFTER_SKU.split(', ')].flat() } }),
  toMysql(thousandth),
  { channels: 8 },
);
/** Two entries on two channels, because one table is cut into at most 10,000 ranges. */
const inSlices = (count: number): Contender =>
  onWorkers(
    2,
    datax(fromMysql(orders, { parameter: { splitFactor: count / 4 } }), toMysql(orders), {
      name: `${count} slices`,
      filters: ['id % 2 = 0', 'id % 2 = 1'],
    }),
  );

export const routes: Route[] = [
  {
    name: 'mysql-file',
    figures: [
      {
        ...againstPipe('MySQL to text file', mysqlOrders, toText, { wall: 0.7, cpu: 0.5, ...ORDERS_MEMORY }),
        ours: textExport,
        java: true,
      },
      {
        title: 'MySQL to text file, one dx_replace',
        ours: datax(fromMysql(orders, { expected: `id, user_id, INSERT(sku, 5, 4, '****'), ${AFTER_SKU}` }), toText, {
          name: 'datax with dx_replace',
          transformer: [{ name: 'dx_replace', parameter: { columnIndex: 2, paras: ['4', '4', '****'] } }],
        }),
        peer: textExport,
        targets: { cpu: 1.25 },
      },
      {
        title: 'MySQL to ORC',
        ours: datax(mysqlOrders, toColumnar('orc'), { name: 'datax to ORC' }),
        peer: textExport,
        targets: { wall: 1.2, cpu: 1.5 },
      },
    ],
  },
  single('mysql-parquet', againstDuckdb('MySQL to Parquet', mysqlOrders, toParquet, { wall: 0.35, cpu: 0.7 })),
  single('postgres-parquet', againstDuckdb('PostgreSQL to Parquet', fromPostgres, toParquet, { wall: 1, cpu: 1.2 })),
  single('csv-parquet', againstDuckdb('CSV to Parquet', fromTypedCsv, toNamedParquet, { wall: 1, cpu: 1.2 })),
  single(
    'parquet-postgres',
    againstDuckdb('Parquet to PostgreSQL', fromColumnar('parquet'), toPostgres, { wall: 1, cpu: 1.2 }),
  ),
  single(
    'mysql-clickhouse',
    againstPipe('MySQL to ClickHouse', mysqlOrders, toClickhouse, { wall: 0.9, cpu: 0.8, ...ORDERS_MEMORY }),
  ),
  single('mysql-s3', againstPipe('MySQL to S3', mysqlOrders, toS3, { wall: 0.9, cpu: 0.8 })),
  {
    name: 'partitions',
    figures: [...FORMATS, ['csv', 'CSV'] as const].map(([format, title]) => ({
      title: `MySQL to ${title}, 30 partitions in no order`,
      ours: datax(withDay, toPartitions(format, ['day']), { name: `datax to 30 partitions of ${title}` }),
      peer: datax(withDay, toPartitions(format, []), { name: `datax to ${title}` }),
      targets: { wall: 1.3, cpu: 1.3, megabytes: 400 },
    })),
  },
  single('mysql-postgres', {
    ...againstPipe('MySQL to PostgreSQL', mysqlOrders, toPostgres, { wall: 0.85, cpu: 0.45, ...ORDERS_MEMORY }),
    java: true,
  }),
  {
    name: 'mysql-mysql',
    figures: [
      {
        title: 'MySQL to MySQL',
        ours: mysqlCopy,
        peer: mysqlPipe,
        targets: { wall: 0.85, cpu: 0.45, ...ORDERS_MEMORY },
        java: true,
      },
      { title: 'MySQL to MySQL', ours: mysqlCopy, peer: mydumper(orders) },
      {
        title: 'MySQL to MySQL, cost of the ledger',
        ours: mysqlCopy,
        peer: datax(mysqlOrders, toMysql(orders, { parameter: { ledger: false } }), { name: 'datax with no ledger' }),
        targets: { wall: 1.03 },
      },
    ],
  },
  {
    name: 'no-infile',
    figures: [
      {
        title: 'MySQL to MySQL, local_infile off',
        ours: insertCopy,
        peer: mariadbDump(orders),
        targets: { wall: 0.9, cpu: 0.8, ...DATABASE_MEMORY },
      },
      { title: 'MySQL to MySQL, local_infile off', ours: insertCopy, peer: mysqlPipe, targets: { cpu: 1.5 } },
    ],
  },
  single(
    'auto-increment',
    againstPipe(
      'MySQL to MySQL, AUTO_INCREMENT and a second unique index',
      mysqlOrders,
      toMysql(orders, { alter: 'MODIFY id BIGINT AUTO_INCREMENT, ADD UNIQUE (sku, user_id)' }),
    ),
  ),
  {
    name: 'postgres-postgres',
    figures: [
      {
        title: 'PostgreSQL to PostgreSQL',
        ours: postgresCopy,
        peer: pgcopydb,
        targets: { wall: 0.7, cpu: 2, ...ORDERS_MEMORY },
      },
      {
        title: 'PostgreSQL to PostgreSQL',
        ours: postgresCopy,
        peer: nativePipe(fromPostgres, toPostgres),
        targets: { wall: 1, cpu: 1.2 },
      },
    ],
  },
  single(
    'postgres-mysql',
    againstPipe('PostgreSQL to MySQL', fromPostgres, toMysql(orders), { wall: 0.9, cpu: 2, ...ORDERS_MEMORY }),
  ),
  {
    name: 'csv-postgres',
    figures: [
      { title: 'CSV to PostgreSQL', ours: csvLoad, peer: duckdb(fromCsv, toPostgres), targets: { wall: 0.9, cpu: 1 } },
      { title: 'CSV to PostgreSQL', ours: csvLoad, peer: psqlCopy, targets: { wall: 0.8 } },
    ],
  },
  ...FORMATS.map(([format, title]) =>
    single(`${format}-file`, {
      title: `${title} to text file, one thread`,
      ours: datax(fromColumnar(format), toText, { channels: 1 }),
      peer: pyarrowExport(format),
      targets: { wall: 1.5 },
    }),
  ),
  single('file-redis', {
    title: 'Text file to Redis strings',
    ours: datax(fromRawText, toRedis),
    peer: redisPipe,
    targets: { wall: 1.5 },
  }),
  ...mongodbRoutes,
  single('mysql-elasticsearch', {
    title: 'MySQL to Elasticsearch',
    ours: indexing,
    peer: elasticsearchLoop,
    targets: { wall: 1.2, megabytes: 300 },
  }),
  {
    name: 'elasticsearch-tenfold',
    runs: once,
    figures: [
      {
        title: 'MySQL to Elasticsearch, ten times the rows',
        ours: datax(fromMysql(tenfold), toElasticsearch),
        peer: indexing,
        targets: { memory: 1.2, megabytes: 300 },
      },
    ],
  },
  single('mysql-kafka', {
    title: 'MySQL to Kafka',
    ours: kafkaCopy,
    peer: { ...nativePipe(mysqlOrders, toKafka), name: 'bare loop' },
    targets: { wall: 1.2, megabytes: 300 },
  }),
  {
    name: 'kafka-tenfold',
    runs: once,
    figures: [
      {
        title: 'MySQL to Kafka, ten times the rows',
        ours: datax(fromMysql(tenfold), toKafka),
        peer: kafkaCopy,
        targets: { memory: 1.2, megabytes: 300 },
      },
    ],
  },
  {
    name: 'start-up',
    runs: (usual) => usual * 5,
    figures: [
      {
        title: 'A 10-row MySQL job',
        ours: datax(fromMysql(tenRows), toMysql(tenRows), { channels: 1 }),
        peer: emptyNode,
        targets: { seconds: 0.35 },
      },
    ],
  },
  {
    name: 'history',
    runs: (usual) => usual * 3,
    figures: [
      { title: 'The summary of 60,000 stored runs', ours: nightSummary, peer: emptyNode, targets: { seconds: 1 } },
      {
        title: 'The first page of datax ui, with 60,000 stored runs',
        ours: firstPage,
        peer: emptyNode,
        targets: { seconds: 1 },
      },
      {
        title: 'A 10-row job beside 60,000 stored runs',
        ours: jobInFullHome,
        peer: jobInEmptyHome,
        targets: { wall: 1.05 },
      },
    ],
  },
  single('verify', {
    title: 'Verifying MySQL to MySQL, 3 rows differ',
    ours: dataxVerify(mysqlCopy),
    peer: mysqlCopy,
    targets: { wall: 1 },
  }),
  shaped(wide, '300 columns'),
  shaped(narrow, '3 integer columns'),
  shaped(blobs, '1 MB blobs'),
  shaped(skewed, 'skewed keys'),
  {
    name: 'many-tables',
    figures: [
      {
        title: 'MySQL to MySQL, 1,000 tables',
        ours: tablesCopy,
        peer: mariadbDump(manyTables),
        targets: { wall: 1, cpu: 2.5, ...DATABASE_MEMORY },
      },
      { title: 'MySQL to MySQL, 1,000 tables', ours: tablesCopy, peer: mydumper(manyTables) },
    ],
  },
  single(
    'slow-link',
    againstPipe(
      'MySQL to MySQL, 20 ms from each server',
      fromMysql(orders, { link: roundTripOf20Ms }),
      toMysql(orders, { link: roundTripOf20Ms }),
    ),
  ),
  single('cluster', {
    title: 'MySQL to MySQL, two one-channel workers',
    ours: onWorkers(2, mysqlCopy),
    peer: mysqlCopy,
    targets: { wall: 1.15 },
  }),
  {
    name: 'cluster-scale',
    runs: once,
    figures: [
      {
        title: 'A source that waits, 8 workers',
        ours: onWorkers(8, waitingCopy),
        peer: onWorkers(1, waitingCopy),
        // Seven times the throughput.
        targets: { wall: 0.1428 },
      },
    ],
  },
  {
    name: 'cluster-slices',
    runs: once,
    figures: [
      {
        title: 'MySQL to MySQL on two workers, 20,000 slices',
        ours: inSlices(20_000),
        peer: inSlices(2000),
        targets: { memory: 1.2 },
      },
    ],
  },
  ...syncRoutes,
  {
    name: 'stalled-writer',
    runs: once,
    figures: [
      {
        title: 'MySQL to MySQL, target stalled for 10 s',
        ours: datax(mysqlOrders, toMysql(orders, { link: stalling })),
        peer: mysqlCopy,
        targets: { memory: 1.2, ...DATABASE_MEMORY },
      },
    ],
  },
  ...wholeDatabaseRoutes,
  ...growthRoutes,
  {
    name: 'large-file',
    runs: once,
    figures: [
      {
        title: 'A 4 GB text file to text files',
        ours: datax(fromLargeText, toText),
        peer: datax(fromText, toText, { name: 'datax on orders' }),
        targets: { megabytes: 500 },
      },
    ],
  },
  {
    name: 'tenfold',
    runs: once,
    figures: [
      {
        title: 'MySQL to MySQL, ten times the rows',
        ours: datax(fromMysql(tenfold), toMysql(tenfold)),
        peer: mysqlCopy,
        targets: { memory: 1.2, ...DATABASE_MEMORY },
      },
    ],
  },
];
