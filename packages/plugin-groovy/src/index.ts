import { DataxError, defineTransformer, type Finding, findingsFrom, option } from '@datax/core/plugin';
import { compile } from './compile.js';
import { Refusal } from './errors.js';
import { positionsIn } from './positions.js';
import { Environment } from './runtime/columns.js';
import { checkImports, parseScript } from './syntax/statements.js';
import { openScript } from './transform.js';

const FIX =
  'Keep to the Groovy that the manual lists under Transformers, or rewrite it in JavaScript, as in ' +
  '{"name": "dx_js", "parameter": {"code": "record.set(1, record.get(1)?.slice(0, 3)); return record;"}}';

/** Runs `work`, and turns a refusal into the job's error. */
function refusing<Result>(path: string | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new DataxError('job', `dx_groovy${error.line ? `, line ${error.line}` : ''}: ${error.message}`, {
      path,
      fix: FIX,
    });
  }
}

function findingsOf(path: string, check: () => unknown): Finding[] {
  return findingsFrom(() => refusing(path, check)).map((finding) => ({ ...finding, path }));
}

export default defineTransformer({
  options: option.object({
    code: option.text({
      about: 'The body of a Groovy method that gets `record` and returns it, or null to drop the row.',
      required: true,
      example: 'record.setColumn(1, new StringColumn(record.getColumn(1).asString()?.trim())); return record',
      code: 'interpolating',
    }),
    extraPackage: option.list(option.text({ keepEmpty: true }), { about: 'Import statements.', default: [] }),
    columnIndex: option.ignored('The code chooses its columns.'),
    paras: option.ignored('The code takes no parameters.'),
  }),
  validate: ({ code, extraPackage }, columns) => [
    ...extraPackage.flatMap((imports, at) => findingsOf(`extraPackage[${at}]`, () => checkImports(imports))),
    ...findingsOf('code', () => compile(parseScript(code), new Environment(columns))),
  ],
  positions: ({ code }) => positionsIn(parseScript(code)),
  mayBlock: () => true,
  open({ code }, input, { columns }) {
    const { schema, apply } = refusing('code', () => openScript(parseScript(code), input, new Environment(columns)));
    return { schema, apply: (batch, task) => refusing(undefined, () => apply(batch, task)) };
  },
});
