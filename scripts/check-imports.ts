// Fails on an import that runs upward through core's layers, or in a circle of files or folders in any package.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** From the top. A folder imports only from those after it. The entries at the top of `src` may import anything. */
const CORE_LAYERS = ['run', 'coordinator', 'plan', 'worker', 'store', 'plugins', 'job', 'plugin'];
const PACKAGES = join(import.meta.dirname, '../packages');
const RELATIVE_IMPORT = /(?:from |import\(|import )'(\.[^']*)\.js'/g;

/** By importer, what it imports, with one import that shows it. */
type Graph = Map<string, Map<string, string>>;

function readImports(source: string): Array<[string, string]> {
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  return files.flatMap((file) =>
    [...readFileSync(join(source, file), 'utf8').matchAll(RELATIVE_IMPORT)].map(([, path]): [string, string] => [
      file,
      relative(source, join(source, dirname(file), `${path}.ts`)),
    ]),
  );
}

/** Each import joins the two files or folders that are siblings: `a/b/x.ts` to `a/c.ts` joins `a/b` to `a/c.ts`. */
function siblingGraph(imports: Array<[string, string]>): Graph {
  const graph: Graph = new Map();
  for (const [from, to] of imports) {
    const [fromParts, toParts] = [from.split(sep), to.split(sep)];
    const depth = fromParts.findIndex((part, at) => part !== toParts[at]) + 1;
    const [importer, imported] = [fromParts, toParts].map((parts) => parts.slice(0, depth).join(sep));
    graph.set(importer, (graph.get(importer) ?? new Map()).set(imported, `${from} imports ${to}`));
  }
  return graph;
}

function findCycles(graph: Graph): string[] {
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (node: string, path: string[]): void => {
    if (path.includes(node)) {
      const ring = [...path.slice(path.indexOf(node)), node];
      cycles.push(
        `a circle: ${ring
          .slice(1)
          .map((next, at) => graph.get(ring[at])?.get(next))
          .join('; ')}`,
      );
    } else if (!done.has(node)) {
      for (const next of graph.get(node)?.keys() ?? []) visit(next, [...path, node]);
      done.add(node);
    }
  };
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

function findUpward(imports: Array<[string, string]>): string[] {
  const layer = (file: string): number => CORE_LAYERS.indexOf(file.split(sep)[0]);
  return imports.flatMap(([from, to]) => {
    if (from.includes(sep) && layer(from) < 0) return `${from} is in no layer`;
    // A compiled kernel imports nothing.
    return layer(to) < layer(from) && !to.endsWith('.wasm.ts') ? `upward: ${from} imports ${to}` : [];
  });
}

for (const name of readdirSync(PACKAGES).filter((folder) => existsSync(join(PACKAGES, folder, 'src')))) {
  const imports = readImports(join(PACKAGES, name, 'src'));
  const problems = new Set([...(name === 'core' ? findUpward(imports) : []), ...findCycles(siblingGraph(imports))]);
  for (const problem of problems) console.error(`packages/${name}: ${problem}`);
  if (problems.size > 0) process.exitCode = 1;
}
