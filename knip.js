import { readFileSync } from 'node:fs';

const { dependencies, optionalDependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url)));

export default {
  // A type that an exported function's signature names must be exported for the declaration files.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    // Those are there for an install from git.
    '.': { ignoreDependencies: Object.keys({ ...dependencies, ...optionalDependencies }), ignore: ['api/**'] },
    'packages/*': { entry: ['src/index.ts', 'test/**/*.test.ts'] },
    'packages/core': { entry: ['src/{index,plugin,engine,thread}.ts', 'test/**/*.test.ts'] },
    scripts: { entry: ['*.{mjs,ts}', 'generate/main.ts'] },
    test: { entry: ['**/*.test.ts', 'services/command.ts', 'support/{global,file}-setup.ts'] },
  },
};
