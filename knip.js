import { readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url)));

const PAGE_LIBRARIES = ['chart.js', 'react', 'react-dom', 'swr', 'wouter'];
const TESTS = 'test/**/*.test.ts';

export default {
  // A type that an exported function's signature names must be exported for the declaration files.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // AssemblyScript, which `npm run generate` compiles.
  ignore: ['packages/*/assembly/**'],
  ignoreBinaries: ['openssl', 'sqlite3'],
  workspaces: {
    '.': {
      entry: ['bench/main.ts', 'bench/ends/mongodb-client.mjs'],
      // The libraries are there for an install from git, and the scripts start the two tools by name.
      ignoreDependencies: [...Object.keys(dependencies), ...PAGE_LIBRARIES, 'ssh2', 'pnpm', 'turbo'],
      ignore: ['api/**', 'examples/**'],
    },
    'packages/*': { entry: [TESTS] },
    'packages/cli': { entry: ['src/{bin,reject-reader}.ts'], ignore: ['templates/**'] },
    'packages/core': { entry: ['src/{index,plugin/index,internal,thread}.ts', TESTS] },
    'packages/plugin-doris': { entry: ['src/*{reader,writer}.ts', TESTS] },
    'packages/plugin-elasticsearch': { entry: ['src/{reader,writer}.ts', TESTS] },
    'packages/plugin-excel': { entry: ['src/{excelreader,excelwriter,xlsx}.ts', TESTS] },
    'packages/plugin-kafka': { entry: ['src/{reader,writer,client}.ts', TESTS] },
    'packages/plugin-mysql-relatives': { entry: ['src/*{reader,writer}.ts'] },
    'packages/plugin-postgresql-relatives': { entry: ['src/*{reader,writer}.ts'] },
    'packages/plugin-rdbms': { entry: ['src/*{reader,writer}.ts'] },
    'packages/plugin-ftp': { entry: ['src/ftp{reader,writer}.ts', TESTS] },
    'packages/plugin-json': { entry: ['src/{index,jsonfilereader}.ts', TESTS] },
    'packages/plugin-s3': { entry: ['src/{s3,oss}{reader,writer}.ts'] },
    'packages/plugin-sqlserver': { entry: ['src/sqlserver{reader,writer}.ts', TESTS] },
    'packages/ui': { entry: ['page/main.tsx'] },
    'packages/verify': { entry: ['src/{index,thread}.ts', TESTS] },
    scripts: { entry: ['*.{mjs,ts}', 'generate/main.ts'] },
    test: {
      entry: [
        '**/*.test.ts',
        'support/{global,file}-setup.ts',
        'services/command.ts',
        'support/skipping-runner.ts',
        'engine/plugins/*/index.mjs',
      ],
      // The first two are for the dialect in docs/plugins.md. The registry is started by its path.
      ignoreDependencies: ['@datax/plugin-rdbms-common', '@types/pg', 'verdaccio'],
    },
  },
};
