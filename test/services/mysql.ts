import { join } from 'node:path';
import { CACHE, installFromCondaForge } from './install.js';
import { dataFlags, mysqlFamily, probeSocket, serverLaunch } from './mysql-family.js';
import { requireProgram, run } from './programs.js';
import type { Service } from './service.js';

const ENVIRONMENT = 'mysql-8.4';

export const mysqlProgram = (name: string): string => requireProgram(name, [join(CACHE, ENVIRONMENT, 'bin')]);

export const mysql: Service = {
  ...mysqlFamily,
  name: 'mysql',
  async install() {
    await installFromCondaForge(ENVIRONMENT, ['mysql-server=8.4', 'mysql-client=8.4']);
  },
  async initialize(site) {
    const redoLog = `--innodb-redo-log-capacity=${site.options.durable ? '1G' : '64M'}`;
    // MySQL fixes this setting when it creates the data directory.
    const caseFlags = site.options.flags?.filter((flag) => /^--lower.case.table.names/.test(flag)) ?? [];
    const quick = ['--skip-innodb-doublewrite', '--innodb-flush-method=nosync'];
    await run(mysqlProgram('mysqld'), [...dataFlags(site), '--initialize-insecure', redoLog, ...quick, ...caseFlags]);
    return serverLaunch(mysqlProgram('mysqld'), site, [
      '--mysqlx=OFF',
      redoLog,
      ...(site.options.durable ? [] : quick),
    ]);
  },
  probe: (site) => probeSocket(mysqlProgram('mysql'), site),
};
