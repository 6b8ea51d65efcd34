import { installFromDebian } from './install.js';
import { dataFlags, mysqlFamily, probeSocket, serverLaunch } from './mysql-family.js';
import { findProgram, requireProgram, run } from './programs.js';
import type { Service } from './service.js';

export const mariadb: Service = {
  ...mysqlFamily,
  name: 'mariadb',
  install: () =>
    installFromDebian(['mariadb-server', 'mariadb-client'], () =>
      ['mariadbd', 'mariadb'].every((name) => findProgram(name)),
    ),
  async initialize(site) {
    const redoLog = `--innodb-log-file-size=${site.options.durable ? '1G' : '64M'}`;
    const flags = [...dataFlags(site), '--skip-test-db', '--skip-name-resolve', redoLog];
    await run(requireProgram('mariadb-install-db'), flags);
    return serverLaunch(requireProgram('mariadbd'), site, [redoLog]);
  },
  probe: (site) => probeSocket(requireProgram('mariadb'), site),
};
