// Whether cost grows faster than the input, and whether a job fits in little memory.
import { deepStrictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CLI } from '../../test/support/cli.js';
import { toClickhouse } from '../ends/clickhouse.js';
import type { Source, Target } from '../ends/end.js';
import {
  type Columnar,
  fromColumnar,
  fromCsv,
  fromTypedCsv,
  pyarrow,
  toColumnar,
  toNamedParquet,
  toText,
} from '../ends/files.js';
import { fromMysql, toMysql } from '../ends/mysql.js';
import { fromPostgres, toPostgres } from '../ends/postgres.js';
import { toS3 } from '../ends/s3.js';
import { fingerprint } from '../fingerprint.js';
import type { Lab } from '../lab.js';
import { type Command, runPipeline } from '../programs.js';
import type { Contender, Route } from '../route.js';
import { orders } from '../shapes.js';
import { datax } from './datax.js';
import { emptyNode } from './peers.js';

const LIMIT_MEGABYTES = 256;

const copy = (lab: Lab, from: string, to: string): Command => ({
  argv: [process.execPath, CLI, 'copy', from, to],
  env: { DATAX_HOME: lab.scratchFolder('home') },
});

/** Numbers and texts in turn. */
const WIDE_ROWS = `BEGIN { for (row = 0; row <= rows; row++) for (at = 1; at <= columns; at++)
  printf "%s%s", (row == 0 ? "c" at : at % 2 ? row * at % 99991 : "v" row * at % 9973), (at < columns ? "\\t" : "\\n") }`;

const wideFile = (format: Columnar, columns: number): Contender => ({
  name: `datax on ${columns} columns`,
  async prepare(lab) {
    const [rows, source] = [Math.ceil(lab.rows / 40), lab.path(`wide-${columns}.tsv`)];
    const argv = ['awk', '-v', `rows=${rows}`, '-v', `columns=${columns}`, WIDE_ROWS];
    await lab.once(source, () => runPipeline([{ argv, stdout: source }]));
    const target = join(lab.scratchFolder('output'), `wide.${format}`);
    const check = async (): Promise<void> =>
      deepStrictEqual(
        await fingerprint([(await pyarrow())('dump', format, target)]),
        await fingerprint([{ argv: ['tail', '-n', '+2', source] }]),
      );
    return { rows, pipelines: [[copy(lab, source, target)]], check };
  },
});

const lineBreaks: Contender = {
  name: 'datax',
  async prepare(lab) {
    const [source, target] = [lab.path('breaks.csv.gz'), join(lab.scratchFolder('output'), 'rows.csv')];
    const text = (): Buffer[] => [Buffer.from('a,b\n'), Buffer.alloc(lab.rows * 1000, '\n'), Buffer.from('1,2\n')];
    await lab.once(source, async () => writeFileSync(source, gzipSync(Buffer.concat(text()))));
    const check = async (): Promise<void> => deepStrictEqual(readFileSync(target, 'utf8'), 'a,b\n1,2\n');
    return { rows: 1, pipelines: [[copy(lab, source, target)]], check };
  },
};

/** Node is made to report the limit, since only root could set a real one. The peak shows whether the job fits. */
function limited(job: Contender): Contender {
  return {
    name: `datax in ${LIMIT_MEGABYTES} MB`,
    async prepare(lab) {
      const preload = lab.path('limit.cjs');
      writeFileSync(preload, `process.constrainedMemory = () => ${LIMIT_MEGABYTES * 2 ** 20};`);
      const trial = await job.prepare(lab);
      trial.pipelines[0][0].argv.splice(1, 0, '--require', preload);
      return trial;
    },
  };
}

const LIMITED: Array<[string, Source, Target]> = [
  ['MySQL to text file', fromMysql(orders), toText],
  ['MySQL to ORC', fromMysql(orders), toColumnar('orc')],
  ['MySQL to MySQL', fromMysql(orders), toMysql(orders)],
  ['MySQL to ClickHouse', fromMysql(orders), toClickhouse],
  ['MySQL to S3', fromMysql(orders), toS3],
  ['PostgreSQL to PostgreSQL', fromPostgres, toPostgres],
  ['PostgreSQL to Parquet', fromPostgres, toColumnar('parquet')],
  ['CSV to PostgreSQL', fromCsv, toPostgres],
  ['CSV to Parquet', fromTypedCsv, toNamedParquet],
  ['Parquet to PostgreSQL', fromColumnar('parquet'), toPostgres],
  ['ORC to text file', fromColumnar('orc'), toText],
];

export const growthRoutes: Route[] = [
  {
    name: 'wide-file',
    figures: (['orc', 'parquet'] as const).map((format) => ({
      title: `2,000 columns into one ${format === 'orc' ? 'ORC' : 'Parquet'} file`,
      ours: wideFile(format, 2000),
      peer: wideFile(format, 200),
      targets: { cpu: 10 },
    })),
  },
  {
    name: 'line-breaks',
    figures: [
      { title: 'A gzip file of a billion line breaks', ours: lineBreaks, peer: emptyNode, targets: { seconds: 3 } },
    ],
  },
  {
    name: 'little-memory',
    runs: () => 1,
    figures: LIMITED.map(([title, from, to]) => {
      const peer = datax(from, to, { channels: 4, name: 'datax with no limit' });
      return {
        title: `${title}, 4 channels in ${LIMIT_MEGABYTES} MB`,
        ours: limited(peer),
        peer,
        targets: { megabytes: LIMIT_MEGABYTES },
      };
    }),
  },
];
