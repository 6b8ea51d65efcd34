import { closeSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { BatchEditor, batchRows, DataxError, option } from '@datax/core/plugin';
import { afterEach, describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test/support/index.js';
import {
  type Sample,
  testFormat,
  testHook,
  testPackage,
  testReader,
  testTransformer,
  testWriter,
} from '../dist/index.js';

const leaks: Array<() => void> = [];
afterEach(() => {
  for (const release of leaks.splice(0)) release();
});
const leak = {
  timer() {
    const timer = setInterval(() => {}, 1000);
    leaks.push(() => clearInterval(timer));
  },
  server() {
    const server = createServer().listen(0, '127.0.0.1');
    leaks.push(() => server.close());
  },
  file() {
    const file = openSync(import.meta.filename, 'r');
    leaks.push(() => closeSync(file));
  },
};

/** Runs a suite, and gives the names of the checks that fail. */
async function failures(suite, fixture): Promise<string[]> {
  const checks = [];
  suite((name, body) => checks.push({ name, body }), fixture);
  const failed = [];
  for (const { name, body } of checks) await body().catch(() => failed.push(name));
  return failed;
}

/** The sound plugin passes, and each flaw fails exactly the checks whose names hold these words. */
function expectFlaws(suite, fixtureWith, flaws: Record<string, string[]>) {
  test.each(Object.entries({ 'no flaw': [], ...flaws }))('%s', async (flaw, words) => {
    expect(await failures(suite, fixtureWith(flaw))).toEqual(words.map((word) => expect.stringContaining(word)));
  });
}

const optionsWith = (flaw) =>
  option.object({
    password: option.text({ about: flaw === 'undescribed' ? undefined : 'Opens it.', secret: flaw !== 'unmarked' }),
  });
const parameter = { password: 'open sesame' };
const textRows = (batch) => [...batch.rows()].map((row) => row.map((cell) => (cell === null ? null : `${cell}`)));

describe('a reader', () => {
  function fixtureWith(flaw) {
    let sample: Sample;
    const cell = (value) => {
      if (flaw === 'loses NULLs') return value ?? '';
      return flaw === 'rounds' && /^\d{16}$/.test(value) ? `${Number(value)}` : value;
    };
    const plugin = {
      options: optionsWith(flaw),
      async plan({ password }) {
        const middle = { overlaps: 599, 'has a gap': 601 }[flaw] ?? 600;
        const slices = [{ from: 0, to: 600 }, { from: middle }];
        const shared = { 'plans a date': new Date(), 'stores the password': { password } }[flaw];
        return { datasets: [{ name: 'rows', schema: sample.schema, slices }], shared };
      },
      open: async () => ({
        async *read({ from, to }, { signal }) {
          try {
            for await (const batch of batchRows(
              sample.schema,
              sample.rows.slice(from, to).map((row) => row.map(cell)),
            )) {
              yield batch;
              if (flaw === 'reuses its bytes') batch.data.fill('7');
            }
          } finally {
            if (signal.aborted) leak[flaw]?.();
          }
        },
      }),
    };
    async function source(given) {
      sample = given;
      return { parameter };
    }
    return { plugin, source };
  }

  expectFlaws(testReader, fixtureWith, {
    undescribed: ['options'],
    unmarked: ['options'],
    'plans a date': ['JSON'],
    'stores the password': ['secrets stay'],
    overlaps: ['once', 'values'],
    'has a gap': ['once', 'values'],
    'reuses its bytes': ['once', 'values'],
    'loses NULLs': ['values'],
    rounds: ['values'],
    server: ['abort'],
    file: ['abort'],
  });
});

describe('a writer', () => {
  function fixtureWith(flaw) {
    let stored: Map<unknown, unknown[]>;
    const plugin = {
      options: optionsWith(flaw),
      async plan({ password }) {
        if (flaw === 'writes as it plans') stored.set(0, [['0', null, null]]);
        return { guarantee: 'fenced', state: { 'plans a map': new Map(), 'stores the password': password }[flaw] };
      },
      open: async () => ({
        async write(batches, attempt) {
          const rows = [];
          const commit = () => stored.set(flaw === 'has no fence' ? attempt.id : attempt.slice, rows);
          if (flaw === 'does not roll back') commit();
          try {
            for await (const batch of batches) rows.push(...textRows(batch));
          } catch (error) {
            if (attempt.signal.aborted) leak[flaw]?.();
            if (flaw === 'swallows errors') return { ...attempt, attempt: attempt.id, written: 0 };
            throw error;
          }
          if (flaw === 'trims') for (const row of rows) row[2] = row[2]?.trim() ?? null;
          if (flaw === 'commits before the seal') commit();
          const receipt = await attempt.seal();
          commit();
          return receipt;
        },
      }),
    };
    async function target() {
      stored = new Map();
      return { parameter, rows: async () => [...stored.values()].flat() };
    }
    return { plugin, target };
  }

  expectFlaws(testWriter, fixtureWith, {
    unmarked: ['options'],
    'writes as it plans': ['change nothing'],
    'plans a map': ['JSON'],
    'stores the password': ['secrets stay'],
    trims: ['values'],
    'does not roll back': ['failed slice'],
    'commits before the seal': ['failed slice'],
    'swallows errors': ['failed slice', 'abort'],
    'has no fence': ['repeated slice'],
    timer: ['abort'],
  });
});

describe('a transformer', () => {
  const fixtureWith = (flaw) => ({
    parameter,
    expected: ([id, number]) => [id, number, null],
    plugin: {
      options: optionsWith(flaw),
      open(_, schema) {
        leak[flaw]?.();
        return {
          schema: flaw === 'declares another schema' ? schema.map((column) => ({ ...column, type: 'string' })) : schema,
          apply(batch) {
            if (flaw === 'does nothing') return batch;
            const editor = new BatchEditor(batch);
            for (let row = 0; row < batch.rowCount; row++) editor.set(row, 2, null);
            const result = editor.finish();
            if (flaw === 'edits in place') batch.bounds.set(result.bounds);
            return result;
          },
        };
      },
    },
  });

  expectFlaws(testTransformer, fixtureWith, {
    'does nothing': ['expected'],
    'declares another schema': ['schema'],
    'edits in place': ['left as it was'],
    timer: ['left open'],
  });
});

describe('a hook', () => {
  function fixtureWith(flaw) {
    let told = '';
    async function onFailure(_, { report }) {
      leak[flaw]?.();
      if (flaw !== 'says nothing') told = report.runId;
      if (flaw === 'edits the report') report.status = 'succeeded';
    }
    const listener = async () => ({ parameter, received: async () => told });
    return { plugin: { options: optionsWith(flaw), onFailure }, listener };
  }

  expectFlaws(testHook, fixtureWith, { 'says nothing': ['told'], 'edits the report': ['told'], timer: ['left open'] });
});

describe('a format', () => {
  function fixtureWith(flaw) {
    async function content(file) {
      try {
        return JSON.parse((await file.read(0, file.size)).toString());
      } catch {
        if (flaw === 'reads a cut-off file as empty') return { schema: [], rows: [] };
        throw new DataxError('job', 'it is cut off');
      }
    }
    const plugin = {
      async inspect(file) {
        const section = flaw === 'has a bigint section' ? 0n : 0;
        const sections = Array(flaw === 'repeats a section' ? 2 : 1).fill({ section, bytes: file.size });
        return { schema: (await content(file)).schema, sections };
      },
      async *read(file, _, columns) {
        const { schema, rows } = await content(file);
        const pick = (items) => (flaw === 'ignores the order' ? columns.toSorted() : columns).map((at) => items[at]);
        yield* batchRows(pick(schema), rows.map(pick));
      },
    };
    return { plugin, name: 'json', file: async (sample) => Buffer.from(JSON.stringify(sample)) };
  }

  expectFlaws(testFormat, fixtureWith, {
    'has a bigint section': ['JSON'],
    'repeats a section': ['once', 'columns'],
    'ignores the order': ['columns'],
    'reads a cut-off file as empty': ['cut off'],
  });
});

describe('a package', () => {
  const folderWith = (flaw) =>
    tempFolder({
      'plugin.json': JSON.stringify({
        name: 'x',
        kind: 'hook',
        apiVersion: flaw === 'is too new' ? 2 : 1,
        entry: 'x.js',
      }),
      'x.js': flaw === 'has no default export' ? '' : 'export default { options: {} };',
      'package.json': JSON.stringify({
        name: flaw === 'is misnamed' ? 'x-plugin' : 'datax-plugin-x',
        type: 'module',
        files: flaw === 'leaves out its manifest' ? ['x.js'] : undefined,
        [flaw === 'has no peer' ? 'dependencies' : 'peerDependencies']: { '@datax/core': '^1.0.0' },
      }),
    });

  expectFlaws(testPackage, folderWith, {
    'is too new': ['plugin.json'],
    'has no default export': ['plugin.json'],
    'is misnamed': ['package.json'],
    'leaves out its manifest': ['package.json'],
    'has no peer': ['package.json'],
  });
});
