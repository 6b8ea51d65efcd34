// What every release of MySQL and MariaDB must do.
import { expect, test } from 'vitest';
import { numbers } from '../mysql/jobs.js';
import { createMixed, fillMixed, MIXED_ROWS } from '../mysql/mixed-table.js';
import type { Database } from '../support/index.js';
import { countByKeys, Follower } from './follower.js';

export const BINLOG = ['--server-id=1', '--log-bin=bin', '--binlog-format=ROW'];
export const GTIDS = ['--gtid-mode=ON', '--enforce-gtid-consistency=ON'];
export const PLAIN = 'CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(200))';

const CHARSETS = 'big5 cp932 sjis euckr gb2312 gbk ujis eucjpms latin1 latin2 cp1251 koi8r swe7 ascii tis620'.split(
  ' ',
);
const TEXT = `CONCAT('a[\\\\~é€ЖЯ中文億한ｱ丂—ก', IF(n % 2, '🙂', ''), CONVERT(CHAR(19968 + n * 97 USING ucs2) USING utf8mb4), ' ')`;
const ANY = '(RAND(7) - 0.5)';

/** MySQL 5.7 prints U+001F and long binary values as invalid JSON, so the versioned comments leave those out. */
function randomColumns(db: Database): Array<[type: string, value: string]> {
  const isMariadb = db.engine === 'mariadb';
  const charsets = [...CHARSETS, 'ucs2', 'utf16', 'utf16le', 'utf32', ...(isMariadb ? [] : ['gb18030'])];
  const times = [0, 1, 2, 3, 4, 5, 6].flatMap(
    (digits): Array<[string, string]> => [
      [`TIME(${digits})`, `SEC_TO_TIME(ROUND(${ANY} * POW(10, n % 7) * 6, 6))`],
      [`DATETIME(${digits})`, `'0001-01-01' + INTERVAL RAND(7) * 3e11 SECOND + INTERVAL n * 4567 MICROSECOND`],
      [`TIMESTAMP(${digits}) NULL`, 'FROM_UNIXTIME(ROUND(RAND(7) * 2e9, 6))'],
    ],
  );
  return [
    ...['DOUBLE', 'DOUBLE(60,3)', 'FLOAT', 'FLOAT(40,2)', 'FLOAT(20,0)', 'DOUBLE(50,25)', 'DOUBLE ZEROFILL', 'BIGINT']
      .concat(['65,30', '9,0', '10,9', '18,9', '5,5', '38,10'].map((digits) => `DECIMAL(${digits})`))
      .map((type): [string, string] => [type, `${ANY} * POW(10, n % 50 - 25)`]),
    ['DOUBLE', 'POW(10, n % 50 - 25)'],
    ['FLOAT(12,2)', '1048576 + n / 8'],
    ['BIT(17)', 'n * 611'],
    ['CHAR(255)', "REPEAT('é€', n)"],
    ['VARBINARY(300)', "REPEAT(X'00ff5c', n)"],
    ['BINARY(5)', "IF(n % 2, 'a ', X'610000')"],
    ["ENUM('a\\\\b', 'c,d', 'e\\nf', '🙂', '😀', 'why?', ')')", 'n % 7 + 1'],
    ["SET('a', '🙂', 'c', 'd', 'e', 'f', 'g', 'h', 'i')", 'n * 5'],
    [`ENUM(${Array.from({ length: 300 }, (_, at) => `'m${at}'`)})`, 'n + 200'],
    [
      'JSON',
      `JSON_OBJECT('n', ${ANY} * POW(10, n % 50 - 25), 'w', POW(10, n % 20), 'i', JSON_ARRAY(-n, n * 99999999, NULL, TRUE))`,
    ],
    [
      'JSON',
      `JSON_OBJECT(CONCAT('k"', n), CONCAT(${TEXT}, CHAR(n % (31 /*!80000 + 97 */) USING utf8mb4)), 'l', JSON_ARRAY(70000, REPEAT('x', (n = 1) * 70000)))`,
    ],
    ['JSON', "JSON_ARRAY(1.50, DATE '2020-01-02', TIME '-30:00:01.5', TIMESTAMP '2020-01-02 03:04:05', JSON_OBJECT())"],
    ...times,
    ...charsets.flatMap((charset): Array<[string, string]> => [[`CHAR(30) CHARACTER SET ${charset}`, TEXT]]),
    ...((isMariadb
      ? [
          ['UUID', "CONCAT(LEFT(MD5(n), 12), n % 7 + 1, '000', '8', RIGHT(MD5(n), 13), '00')"],
          ['INET4', "CONCAT('10.', n, '.0.0')"],
          [
            'INET6',
            "ELT(n % 8 + 1, '::', '::1', '::ffff:1.2.3.4', '1:0:2:3:4:5:6:7', '1::', '::1.2.3.4', '1:0:0:2:0:0:0:3', '::2')",
          ],
          ['TEXT COMPRESSED', "REPEAT('é', n * 3)"],
          ['VARBINARY(255) COMPRESSED', "REPEAT('a', n)"],
        ]
      : [
          ['JSON', "JSON_ARRAY(CAST(REPEAT('a', n % (57 /*!80000 + 50 */)) AS BINARY), 18446744073709551615)"],
        ]) as Array<[string, string]>),
  ];
}

/** With this in a transaction, the server logs what a rollback then undoes. MySQL forbids it under GTIDs. */
export async function lastingWrite(db: Database): Promise<string> {
  const gtids = await db.sql(
    "CREATE TABLE old (id INT) ENGINE = MyISAM; SHOW VARIABLES LIKE 'enforce_gtid_consistency'",
  );
  return gtids.endsWith('ON') ? '' : 'INSERT INTO old VALUES (1);';
}

export function testBinlog(open: () => Promise<Database>): void {
  test('every type has the cells of a copy', async () => {
    const db = await open();
    const columns = randomColumns(db);
    const fill = (first: number) =>
      `INSERT IGNORE INTO random SELECT n + ${first}, ${columns.map(([, value]) => value)}
        FROM (SELECT CAST(n AS SIGNED) n FROM ${numbers(100)}) signed ORDER BY 1;`;
    await db.sql(`${createMixed('mixed')} SET sql_mode = '';
      CREATE TABLE random (id INT PRIMARY KEY, ${columns.map(([type], at) => `c${at} ${type}`)}) CHARACTER SET utf8mb4;
      CREATE TABLE made (id INT PRIMARY KEY, a INT, v INT AS (a * 2) VIRTUAL, s INT AS (a + 1) STORED, b INT)`);
    const follower = await Follower.start(db, { query: "?sessionVariables=time_zone='%2B05:30'" });
    await db.sql(`${fillMixed('mixed')} UPDATE mixed SET id = id + 100; SET sql_mode = ''; ${fill(0)}
      INSERT INTO made (id, a) VALUES (1, 1), (2, 2), (3, 3); UPDATE made SET b = 1 WHERE id = 1;
      UPDATE made SET a = 7 WHERE id = 2; DELETE FROM made WHERE id = 3`);
    await follower.catchUp();
    expect(follower.warnings).toEqual([]);
    expect(follower.rowsOf('mixed')).toHaveLength(MIXED_ROWS);
    expect(follower.rowsOf('random')).toHaveLength(100);
    expect(follower.rowsOf('made')).toEqual(await db.rows('SELECT * FROM made ORDER BY id'));
    await follower.expectSameAsCopy();
  });

  test('only what was committed comes, in the order of its commits', async () => {
    const db = await open();
    const insert = (id: number) => `INSERT INTO t VALUES (${id}, 'v');`;
    await db.sql(`${PLAIN}; CREATE TABLE u (id INT PRIMARY KEY)`);
    const follower = await Follower.start(db);
    const pin = await lastingWrite(db);
    await db.sql(`BEGIN; ${insert(1)} INSERT INTO u VALUES (1); UPDATE t SET id = 2; COMMIT;
      BEGIN; ${insert(3)} ${pin} ROLLBACK;
      BEGIN; ${insert(4)} SAVEPOINT a; ${insert(5)} SAVEPOINT \`b\`\`\`; ${insert(6)} ${pin} ROLLBACK TO \`B\`\`\`;
        ${insert(7)} ROLLBACK TO A; ${insert(8)} COMMIT;
      BEGIN; SAVEPOINT first; ${insert(9)} ${pin} ROLLBACK TO first; ${insert(10)} COMMIT;
      XA START 'one'; ${insert(11)} XA END 'one'; XA COMMIT 'one' ONE PHASE;
      XA START 'no'; ${insert(12)} XA END 'no'; XA PREPARE 'no'; XA ROLLBACK 'no';
      XA START 'late', 'b', 7; ${insert(13)} XA END 'late', 'b', 7; XA PREPARE 'late', 'b', 7; XA COMMIT 'late', 'b', 7;
      DELETE t, u FROM t, u WHERE t.id = 2; TRUNCATE u;
      XA START 'late', 'b', 7; ${insert(14)} XA END 'late', 'b', 7; XA PREPARE 'late', 'b', 7`);
    expect(await follower.catchUp()).toEqual([
      'insert t 1, insert u 1, update t 1>2',
      'insert t 4, insert t 8',
      'insert t 10',
      'insert t 11',
      'insert t 13',
      'delete t 2, delete u 1',
      'truncate u',
    ]);
    // The next read begins after the rows of a transaction that is only prepared.
    await db.sql(`FLUSH BINARY LOGS; ${insert(15)} XA COMMIT 'late', 'b', 7`);
    expect(await follower.catchUp()).toEqual(['insert t 15', 'insert t 14']);
    expect(follower.rowsOf('t')).toEqual(await db.rows('SELECT * FROM t ORDER BY id'));
    expect(await follower.catchUp()).toEqual([]);
  });

  test('rows are never read with a layout of another time', async () => {
    const db = await open();
    const changes: Record<string, string> = {
      added: 'ALTER TABLE added ADD c INT FIRST',
      signed: `ALTER TABLE ${db.name}.signed MODIFY v INT UNSIGNED`,
      swapped: 'CREATE TABLE twin LIKE swapped; RENAME TABLE swapped TO gone, twin TO swapped',
      parted: 'ALTER TABLE parted TRUNCATE PARTITION p0',
      listed: 'ALTER TABLE listed REORGANIZE PARTITION p0 INTO (PARTITION p0 VALUES IN (2))',
      stated: "SET binlog_row_image = 'MINIMAL'; UPDATE stated SET v = 2; SET binlog_row_image = 'FULL'",
      unlogged: 'SET sql_log_bin = 0; ALTER TABLE unlogged MODIFY v BIGINT; SET sql_log_bin = 1',
      kept: `ALTER TABLE kept ADD INDEX i (v), COMMENT 'DROP, é'; DROP INDEX i ON kept; OPTIMIZE TABLE kept;
        CREATE TABLE IF NOT EXISTS kept (id INT); CREATE TABLE other (PRIMARY KEY (id)) SELECT * FROM kept`,
    };
    const each = (sql: (name: string) => string) => Object.keys(changes).map(sql).join(';');
    const partitions: Record<string, string> = {
      parted: 'PARTITION BY HASH (id) PARTITIONS 2',
      listed: 'PARTITION BY LIST (id) (PARTITION p0 VALUES IN (1, 2))',
    };
    await db.sql(each((name) => `CREATE TABLE ${name} (id INT PRIMARY KEY, v INT) ${partitions[name] ?? ''}`));
    const follower = await Follower.start(db);
    await db.sql(
      each((name) => `INSERT INTO ${name} VALUES (1, 1); ${changes[name]}; INSERT INTO ${name} (id) VALUES (2)`),
    );
    expect(await follower.catchUp()).toEqual(
      Object.keys(changes).flatMap((name) => [
        `insert ${name} 1`,
        name === 'kept' ? 'insert kept 2' : `altered ${name}`,
      ]),
    );
    await follower.reload();
    await db.sql("SET binlog_format = 'STATEMENT'; UPDATE kept SET v = 5");
    expect((await follower.catchUp())[0]).toContain('altered kept');
  });

  test('foreign keys that act unlogged are described, and rows say when they did not act', async () => {
    const db = await open();
    await db.sql(`CREATE TABLE p (id INT PRIMARY KEY, \`a,b\` VARCHAR(9) NOT NULL UNIQUE);
      CREATE TABLE c (k VARBINARY(4) NOT NULL, at DATETIME(3) NOT NULL, p INT, code VARCHAR(9), UNIQUE (k, at),
        FOREIGN KEY (p) REFERENCES p (id) ON DELETE CASCADE,
        FOREIGN KEY (code) REFERENCES p (\`a,b\`) ON DELETE SET NULL ON UPDATE CASCADE) COMMENT 'REFERENCES';
      INSERT INTO p VALUES (1, 'x'), (2, 'y'); INSERT INTO c VALUES (X'ff27', '2020-01-01', NULL, NULL)`);
    const follower = await Follower.start(db);
    expect(follower.tables[0]).toMatchObject({ name: 'c', key: ['k', 'at'] });
    expect(follower.tables[0].cascades).toEqual([
      { columns: ['p'], parent: 'p', parentColumns: ['id'], onDelete: 'cascade' },
      {
        columns: ['code'],
        parent: 'p',
        parentColumns: ['a,b'],
        onDelete: 'setNull',
        onUpdate: 'cascade',
        inexact: true,
      },
    ]);
    expect(await countByKeys(follower, 'c', [[Buffer.of(0xff, 0x27), '2020-01-01 00:00:00.000']])).toBe(1);
    expect(await countByKeys(follower, 'p', [['2'], ['3']])).toBe(1);
    await db.sql('DELETE FROM p WHERE id = 1; SET foreign_key_checks = 0; DELETE FROM p');
    const deletes = [];
    for await (const changes of follower.read(await follower.session.end())) {
      deletes.push(...changes.filter(({ kind }) => kind === 'delete'));
    }
    // MySQL 9.6 logs what they do.
    const isLogged = (await db.sql("SHOW VARIABLES LIKE 'innodb_native_foreign_keys'")).endsWith('OFF');
    expect(deletes).toMatchObject([
      { before: ['1', 'x'], noCascade: isLogged },
      { before: ['2', 'y'], noCascade: true },
    ]);
  });
}
