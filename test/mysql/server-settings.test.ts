// Servers that are set up as differently from the shared ones as real servers are.
import { describe, expect, test } from 'vitest';
import { certificates, privateServer, runJobFile, scratchDatabase } from '../support/index.js';
import { checksum, copy, copyEach, job, numbers, PATHS, printer, reader, SERVERS, writer } from './jobs.js';

const [tls, stranger] = await Promise.all([certificates(), certificates()]);
const FLAGS = [
  ...['--character-set-server=latin1', '--local-infile=0', '--max-allowed-packet=1M'],
  ...['--log-bin=binary-log', '--server-id=1', '--binlog-format=STATEMENT', '--sync-binlog=0'],
];
/** The first two read alike in Chicago, as 01:30 on the night that the clocks go back. */
const INSTANTS = ['1730615400.250000', '1730619000.250000', '1710057600.000000', '1719835200.000001'];

describe.each(SERVERS)('%s', async (name) => {
  const server = await privateServer(name, { tls, flags: FLAGS, env: { TZ: 'America/Chicago' } });
  const [unusual, usual] = await Promise.all([scratchDatabase(name, { server }), scratchDatabase(name)]);

  test('TLS follows the parameters of the JDBC driver', async () => {
    await unusual.sql(
      `CREATE USER certified IDENTIFIED BY 'x' REQUIRE X509; GRANT ALL ON ${unusual.name}.* TO certified`,
    );
    const querySql = "SHOW SESSION STATUS LIKE 'Ssl_version'";
    const ways = [
      reader(unusual, '', { querySql, url: 'useSSL=false' }),
      reader(unusual, '', { querySql }),
      reader(unusual, '', { querySql, url: `sslMode=VERIFY_IDENTITY&sslCa=${tls.ca}` }),
      reader(unusual.with({ username: 'certified', password: 'x' }), '', {
        querySql,
        url: `sslCa=${tls.ca}&sslCert=${tls.clientCert}&sslKey=${tls.clientKey}`,
      }),
    ];
    const { stdout } = await copyEach(ways.map((way) => [way, printer]));
    expect(stdout.match(/^Ssl_version.*/gm)?.map((line) => line.includes('TLS'))).toEqual([false, true, true, true]);

    const { code, stderr } = await runJobFile(
      job(reader(unusual, '', { querySql, url: `sslCa=${stranger.ca}` }), printer),
    );
    expect(code).toBe(1);
    expect(stderr).toMatch(/certificate.*sslCa/s);
  });

  test('emoji survive a latin1 server, whatever characterEncoding says', async () => {
    await unusual.sql(`CREATE TABLE words (v TEXT CHARACTER SET utf8mb4); INSERT INTO words VALUES ('a🙂𠮷z');
      CREATE TABLE words_copy LIKE words`);
    const urls = ['', 'useUnicode=true&characterEncoding=utf8', 'characterEncoding=gbk'];
    await copyEach(urls.map((url) => [reader(unusual, 'words', { url }), writer(unusual, 'words_copy', { url })]));
    expect(await unusual.rows('SELECT HEX(v) FROM words_copy')).toEqual(urls.map(() => ['61F09F9982F0A0AEB77A']));
  });

  test('TIMESTAMP stays the same instant between zones, even in a repeated hour, and DATETIME never moves', async () => {
    const create = (table: string) =>
      `CREATE TABLE ${table} (id INT, at TIMESTAMP(6) NULL, wall DATETIME, added DATETIME DEFAULT CURRENT_TIMESTAMP);`;
    const rows = INSTANTS.map((instant, id) => `(${id}, FROM_UNIXTIME(${instant}), '2024-03-10 02:30:00')`);
    await usual.sql(`${create('times')} ${create('back')} INSERT INTO times (id, at, wall) VALUES ${rows}`);
    await unusual.sql(create('times'));
    const column = ['id', 'at', 'wall'];
    const env = { TZ: 'Asia/Shanghai' };

    await copy(reader(usual, 'times', { column }), writer(unusual, 'times', { column }), { env });
    const session = ["SET time_zone = '+08:00'"];
    await copyEach(
      Object.values(PATHS).map((url) => [
        reader(unusual, 'times', { column }),
        writer(usual, 'back', { column, url, session }),
      ]),
      { env },
    );

    const expected = INSTANTS.map((instant) => `${instant}\t2024-03-10 02:30:00`).join('\n');
    const stored = (table: string) =>
      `SET time_zone = '+00:00';
      SELECT DISTINCT CONCAT(UNIX_TIMESTAMP(at)), wall FROM (SELECT * FROM ${table} ORDER BY id LIMIT 99) t`;
    expect(await unusual.sql(stored('times'))).toBe(expected);
    expect(await usual.sql(stored('back'))).toBe(expected);
    expect(await unusual.count('times WHERE added BETWEEN NOW() - INTERVAL 10 MINUTE AND NOW()')).toBe(rows.length);
    const where = "at = '2024-07-01 07:00:00.000001'";
    const { stdout } = await copy(reader(unusual, 'times', { column: ['at'], where }), printer, { env });
    expect(stdout).toBe('2024-07-01 07:00:00.000001\n');
  });

  test('INSERT keeps within a small max_allowed_packet, under a statement log', async () => {
    await usual.sql(`CREATE TABLE bulky (id INT PRIMARY KEY, v MEDIUMTEXT)
      SELECT n id, REPEAT('''', CASE n WHEN 500 THEN 600000 WHEN 700 THEN 400000 ELSE 1000 END) v FROM ${numbers(1000)}`);
    await unusual.sql('CREATE TABLE bulky (id INT PRIMARY KEY, v MEDIUMTEXT)');
    const { rejects } = await copy(reader(usual, 'bulky'), writer(unusual, 'bulky'), { rejected: 1 });
    expect(rejects[0].reason).toContain('max_allowed_packet');
    expect(await checksum(unusual, 'bulky', 'id, v')).toBe(await checksum(usual, 'bulky WHERE id <> 500', 'id, v'));
  });

  test("the server's timeouts end neither a writer that waits for rows nor a reader that waits for a lock", async () => {
    await usual.sql('CREATE TABLE held (id INT, v MEDIUMTEXT)');
    await unusual.sql(`CREATE TABLE late (id INT); SET GLOBAL wait_timeout = 1, GLOBAL net_write_timeout = 1`);
    // The second row comes once the writer's transaction is open and idle.
    const slow = reader(usual, '', {
      querySql: `SELECT SLEEP(IF(n = 60000, 2.5, 0)) FROM (SELECT n FROM ${numbers(60_000)} ORDER BY n LIMIT 60000) t`,
    });
    await usual.sql(
      'CREATE TRIGGER delay BEFORE INSERT ON held FOR EACH ROW SET @slept = SLEEP(IF(NEW.id = 1, 2.5, 0))',
    );
    const large = reader(unusual, '', { querySql: `SELECT n, REPEAT('x', 400000) FROM ${numbers(100)}` });

    const results = await Promise.all(
      [
        job(slow, writer(unusual, 'late'), 1, { maxRetryTimes: 1 }),
        job(large, writer(usual, 'held'), 1, { maxRetryTimes: 1 }),
      ].map((each) => runJobFile(each)),
    );

    for (const { code, stderr } of results) expect(code, stderr).toBe(0);
    await unusual.sql('SET GLOBAL wait_timeout = DEFAULT').catch(() => {});
    expect([await unusual.count('late'), await usual.count('held')]).toEqual([60_000, 100]);
  });
});
