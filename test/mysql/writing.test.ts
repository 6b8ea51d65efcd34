import { describe, expect, test } from 'vitest';
import { runJobFile, scratchDatabase } from '../support/index.js';
import { checksum, copy, job, numbers, PATHS, reader, SERVERS, writer } from './jobs.js';

const databases = { mariadb: await scratchDatabase('mariadb'), mysql: await scratchDatabase('mysql') };

/** A good value for each column, then bad ones. A lax server would store each bad one as something else. */
const HAZARDS: Record<string, [type: string, good: string, ...bad: Array<string | null>]> = {
  tiny: ['TINYINT', '127', '300'],
  positive: ['INT UNSIGNED', '0', '-1'],
  money: ['DECIMAL(4,2)', '99.99', '100'],
  single: ['FLOAT', '1.5', '1e39', 'NaN'],
  short: ['VARCHAR(5) NOT NULL', 'five5', 'sixsix', 'five5 ', null],
  latin: ['VARCHAR(5) CHARACTER SET latin1', 'é', '中'],
  old_utf8: ['VARCHAR(5) CHARACTER SET utf8mb3', '中', '🙂'],
  bytes: ['VARBINARY(2)', 'ab', 'abc'],
  stamp: ['TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP', '2020-01-02 03:04:05', null, '2200-01-01 00:00:00'],
  span: ['TIME', '838:59:59', '900:00:00'],
  yr: ['YEAR', '2024', '24', '1900'],
  choice: ["ENUM('a', 'b')", 'b', '2', 'c'],
  several: ["SET('a', 'b')", 'a,b', '3', 'a,c'],
  octet: ['BIT(8)', '255', '256'],
  bits: ['BIT(64)', '1', '-1', '18446744073709551616'],
  doc: ['JSON', '[1]', '[1'],
  even: ['INT CHECK (even % 2 = 0)', '2', '3'],
  parent: ['INT, FOREIGN KEY (parent) REFERENCES parents (id)', '1', '2'],
};

describe.each(SERVERS)('%s', (server) => {
  const database = databases[server];

  describe.each(Object.entries(PATHS))('by %s', (path, url) => {
    const suffix = path.replace(' ', '_');

    test('what the target cannot hold is a dirty row, never another value', async () => {
      const hazards = Object.entries(HAZARDS);
      const good = hazards.map(([, [, value]]) => value);
      const bad = hazards.flatMap(([, [, , ...values]], at) =>
        values.map((value) => (good as unknown[]).with(at, value)),
      );
      // Good rows stand between the bad ones, so that no bad row is caught only by the search for another.
      const rows = [good, ...bad.flatMap((row) => [row, good, good, good])];
      const literals = rows.map((row, id) => `(${id}, ${row.map((cell) => (cell === null ? 'NULL' : `'${cell}'`))})`);
      await database.sql(`
        CREATE TABLE IF NOT EXISTS parents (id INT PRIMARY KEY); INSERT IGNORE INTO parents VALUES (1);
        CREATE TABLE texts_${suffix} (id INT PRIMARY KEY, ${hazards.map(([name]) => `${name} TEXT`)});
        INSERT INTO texts_${suffix} VALUES ${literals};
        CREATE TABLE strict_${suffix} (id INT AUTO_INCREMENT PRIMARY KEY, ${hazards.map(([name, [type]]) => `${name} ${type}`)})`);
      const session = ["SET sql_mode = ''"];
      const { rejects } = await copy(
        reader(database, `texts_${suffix}`),
        writer(database, `strict_${suffix}`, { url, session }),
        {
          rejected: bad.length,
        },
      );
      const ids = rows.map((_, id) => id);
      expect(rejects.map(({ record }) => Number(record[0])).sort((a, b) => a - b)).toEqual(
        ids.filter((id) => id % 4 === 1),
      );
      // Id 0 is among them, and has not become the next AUTO_INCREMENT value.
      expect(await database.sql(`SELECT id FROM strict_${suffix} ORDER BY id`)).toBe(
        ids.filter((id) => id % 4 !== 1).join('\n'),
      );
    });

    test('3 bad rows among 100,000 on 4 channels', async () => {
      await database.sql(`
        CREATE TABLE IF NOT EXISTS many (id INT PRIMARY KEY, v VARCHAR(9), k INT)
          SELECT n id, IF(n = 50, 'sixsix', IF(n = 100000, NULL, 'ok')) v, IF(n = 70001, 70000, n) k FROM ${numbers(100_000)};
        CREATE TABLE many_${suffix} (id INT AUTO_INCREMENT PRIMARY KEY, v VARCHAR(5) NOT NULL, k INT UNIQUE)`);
      const { report, rejects } = await copy(
        reader(database, 'many', { splitPk: 'id' }),
        writer(database, `many_${suffix}`, { url }),
        { channels: 4, rejected: 3 },
      );
      expect(report.records).toMatchObject({ read: 100_000, written: 99_997, rejected: 3 });
      expect(await database.count(`many_${suffix}`)).toBe(99_997);
      expect(rejects.map(({ record, reason }) => `${record[2]} ${reason}`).sort()).toEqual([
        expect.stringMatching(/^100000 .*'v' cannot be null/),
        expect.stringMatching(/^50 .*too long for column 'v'/),
        expect.stringMatching(/^70000 .*Duplicate entry '70000'/),
      ]);
    });

    test('insert ignore skips duplicate keys, and nothing else', async () => {
      await database.sql(`CREATE TABLE kept_${suffix} (id INT PRIMARY KEY, v TINYINT);
        INSERT INTO kept_${suffix} SELECT n, -1 FROM ${numbers(70_000)}`);
      const querySql = `SELECT n, IF(n = 70002, 300, 1) FROM ${numbers(70_003)} ORDER BY n`;
      await copy(
        reader(database, '', { querySql }),
        writer(database, `kept_${suffix}`, { url, writeMode: 'insert ignore' }),
        {
          rejected: 1,
        },
      );
      expect(await database.sql(`SELECT v, COUNT(*) FROM kept_${suffix} GROUP BY v ORDER BY v`)).toBe(
        '-1\t70000\n1\t2',
      );
    });
  });

  test('a MyISAM table gets each good row once', async () => {
    await database.sql('CREATE TABLE no_undo (id INT UNIQUE, v VARCHAR(5)) ENGINE = MyISAM');
    const querySql = `SELECT IF(n = 700, 1, n), IF(n IN (50, 51, 2000), 'sixsix', 'ok') FROM ${numbers(2000)} ORDER BY n`;
    const { rejects } = await copy(reader(database, '', { querySql }), writer(database, 'no_undo'), { rejected: 4 });
    expect(rejects.map(({ record }) => record[0])).toEqual(['50', '51', '1', '2000']);
    expect(await database.count('no_undo')).toBe(1996);
  });

  test('replace on 8 channels outlasts deadlocks on a second unique index', async () => {
    await database.sql(`
      CREATE TABLE fresh (id INT PRIMARY KEY, u CHAR(32) UNIQUE, v INT) SELECT n id, MD5(n) u, n v FROM ${numbers(20_000)};
      CREATE TABLE stale LIKE fresh; INSERT INTO stale SELECT id, u, 0 FROM fresh`);
    await copy(reader(database, 'fresh', { splitPk: 'id' }), writer(database, 'stale', { writeMode: 'replace' }), {
      channels: 8,
    });
    expect(await checksum(database, 'stale', 'id, u, v')).toBe(await checksum(database, 'fresh', 'id, u, v'));
  });

  test('reserved words as column names: bare, quoted and under update', async () => {
    await database.sql(`
      CREATE TABLE \`order\` (id INT PRIMARY KEY, \`desc\` TEXT, \`limit\` INT, \`table\` INT, UserName TEXT, \`a\`\`b\` INT);
      INSERT INTO \`order\` VALUES (1, 'd', 2, 3, 'u', 4), (2, 'e', 5, 6, 'v', 7);
      CREATE TABLE \`group\` LIKE \`order\`; INSERT INTO \`group\` (id, \`desc\`) VALUES (1, 'old')`);
    const column = ['id', '`desc`', 'limit', 'table', 'username', '`a``b`'];
    await copy(reader(database, '`order`', { column }), writer(database, 'group', { column, writeMode: 'update' }));
    expect(await database.sql('SELECT * FROM `group` ORDER BY id')).toBe('1\td\t2\t3\tu\t4\n2\te\t5\t6\tv\t7');
  });

  test('a zero date becomes NULL where the job forbids it', async () => {
    await database.sql(`SET sql_mode = ''; CREATE TABLE zeros (d DATE); INSERT INTO zeros VALUES (0), ('2020-01-02');
      CREATE TABLE no_zeros LIKE zeros`);
    await copy(reader(database, 'zeros'), writer(database, 'no_zeros', { session: ["SET sql_mode = 'TRADITIONAL'"] }));
    expect(await database.rows('SELECT d FROM no_zeros')).toEqual([[null], ['2020-01-02']]);
  });

  test('text that is not UTF-8 is a dirty row, and spoils no other', async () => {
    await database.sql('CREATE TABLE unicode (id INT, a TEXT, b TEXT CHARACTER SET gbk)');
    await database.sql(`CREATE TABLE damaged (id INT, a BLOB, b BLOB);
      INSERT INTO damaged VALUES (1, 'a', 'b'), (2, X'61e4', 'b'), (3, 'a', X'f0'), (4, 'a', 'b')`);
    await copy(reader(database, 'damaged'), writer(database, 'unicode'), { rejected: 2 });
    expect(await database.sql('SELECT * FROM unicode')).toBe('1\ta\tb\n4\ta\tb');
  });

  test('a required column that the job leaves out stops the job', async () => {
    await database.sql('CREATE TABLE demanding (id INT, needed INT NOT NULL)');
    const from = reader(database, '', { querySql: 'SELECT 1 UNION SELECT 2' });
    const { code, stderr } = await runJobFile(job(from, writer(database, 'demanding', { column: ['id'] })));
    expect([code, await database.count('demanding')]).toEqual([1, 0]);
    expect(stderr).toContain('needed');
  });

  test('set computes columns from variables', async () => {
    await database.sql('CREATE TABLE computed (name TEXT, total DECIMAL(5,2), raw BLOB)');
    const from = reader(database, '', { querySql: "SELECT 'é', 150, X'ff09' UNION ALL SELECT 'b', 5, X'e4'" });
    const options = { column: ['@name', '@cents', 'raw'], set: 'name = UPPER(@name), total = @cents / 100' };
    await copy(from, writer(database, 'computed', options));
    expect(await database.sql('SELECT name, total, HEX(raw) FROM computed')).toBe('É\t1.50\tFF09\nB\t0.05\tE4');
  });

  test('preSql cannot make us send a file of this machine', async () => {
    await database.sql('CREATE TABLE lines_of_file (line TEXT)');
    const preSql = [`LOAD DATA LOCAL INFILE '${import.meta.filename}' INTO TABLE @table`];
    const from = reader(database, '', { querySql: "SELECT 'x'" });
    const { code, stderr } = await runJobFile(job(from, writer(database, 'lines_of_file', { preSql })));
    expect([code, await database.count('lines_of_file')]).toEqual([1, 0]);
    expect(stderr).toContain('txtfilereader');
  });
});
