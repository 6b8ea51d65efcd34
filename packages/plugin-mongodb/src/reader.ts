import {
  ByteWriter,
  type Column,
  type Context,
  castBetween,
  type Dataset,
  DataxError,
  defineReader,
  type Finding,
  findingsFrom,
  type PlanHint,
  type ReaderPlan,
  resourceKey,
} from '@datax/core/plugin';
import type { Collection, Db } from 'mongodb';
import { DOCUMENT, putJson } from './bson-text.js';
import { Catalog } from './catalog.js';
import { certificateFiles, connect, parseAddress, withDatabase } from './connect.js';
import { browse, copySource } from './copy.js';
import { BadValue, errorCode } from './errors.js';
import { allOf, parseFilter } from './filter.js';
import { Inference } from './infer.js';
import { listedColumns, type ReaderOptions, readerOptions } from './options.js';
import { type Field, fetchSize, type Layout, readRows } from './read.js';
import { parseSlice, splitById } from './split.js';
import { type DocumentTraits, WHOLE_DOCUMENTS } from './whole-documents.js';

/** One for each dataset. */
type Shared = Array<{ layout: Layout; batchSize: number }>;

const queryOf = ({ query }: ReaderOptions) => parseFilter(query, 'query');

function castDefault(text: string, column: Column, context: Context): string {
  const bytes = Buffer.from(text);
  const cast = castBetween({ name: column.name, type: 'string' }, column, context.columns);
  const cell = cast ? cast.convert(bytes, 0, bytes.length) : text;
  if (typeof cell === 'string') return cell;
  throw new DataxError('job', `the default of ${column.name} is not a value of its type, ${column.type}`, {
    path: 'column',
    fix: 'Change the default, or remove it.',
  });
}

function toLayout(inference: Inference, options: ReaderOptions, context: Context): Layout {
  const listed = listedColumns(options.column);
  if (inference.fields.length === 0) inference.add(['_id']);
  const columns = inference.fields.map(({ path }, at): [Column, Field] => {
    const { name, type, splitter, default: given } = listed?.[at] ?? { name: path[0] };
    if (splitter !== undefined && /array$/i.test(type ?? '')) {
      return [
        { name, type: 'string' },
        { path, splitter, fallback: given },
      ];
    }
    const column = { name, ...inference.column(at, type) };
    return [column, { path, fallback: given === undefined ? undefined : castDefault(given, column, context) }];
  });
  return { schema: columns.map(([column]) => column), fields: columns.map(([, field]) => field), complete: !listed };
}

/** Both are estimates, and a user may lack the right to ask. */
async function measure(collection: Collection): Promise<{ count?: number; avgObjSize?: number }> {
  const stats = collection.aggregate([{ $collStats: { storageStats: {} } }]).next();
  const avgObjSize = await stats.then((found) => found?.storageStats.avgObjSize).catch(() => undefined);
  return { count: await collection.estimatedDocumentCount(), avgObjSize };
}

async function plan(
  db: Db,
  options: ReaderOptions,
  hint: PlanHint,
  context: Context,
): Promise<ReaderPlan<string, Shared>> {
  const names = options.collectionName;
  const catalog = await Catalog.load(db);
  const filter = queryOf(options);
  const listed = listedColumns(options.column);
  const targets: DocumentTraits[] = hint.targets ?? [];
  const isWhole = !listed && targets.length > 0 && targets.every(({ takesBson }) => takesBson);
  const findings: Finding[] = [];

  const infer = () => new Inference(listed?.map(({ name }) => name.split('.')));
  // Collections that share a target need the same columns in the same order.
  const common = targets.some(({ combines }) => combines) ? infer() : undefined;
  const inferences = names.map(() => common ?? infer());
  for (const [at, name] of isWhole ? [] : names.entries()) {
    if (await inferences[at].scan(db.collection(name), filter, options.inferSeconds, context.signal)) continue;
    const message = `the types of ${name} come from a part of it. A document that does not fit them will be a dirty row`;
    findings.push({ severity: 'note', path: 'inferSeconds', message });
  }

  const datasets: Dataset<string>[] = [];
  const shared: Shared = [];
  for (const [at, name] of names.entries()) {
    const inference = inferences[at];
    const layout = isWhole ? WHOLE_DOCUMENTS : toLayout(inference, options, context);
    const unseen = listed?.filter((entry, at) => inference.fields[at].types.size === 0 && entry.default === undefined);
    if (unseen?.length && !inference.isEmpty) {
      const message = `found no value in ${name} for ${unseen.map((entry) => entry.name).join(', ')}`;
      findings.push({ severity: 'warning', path: 'column', message, fix: 'Check the spelling and the case.' });
    }
    // The `_id` of a view or a time series need not be unique, and has no index.
    const isPlain = catalog.collections.get(name)?.type === 'collection';
    const { count = 0, avgObjSize } = isPlain ? await measure(db.collection(name)) : {};
    const id = layout.schema.findIndex((column) => column.name === '_id');
    datasets.push({
      name,
      schema: layout.schema,
      key: isPlain && id >= 0 && !isWhole && inference.isUniform(id) ? ['_id'] : undefined,
      wildcard: !listed,
      estimatedRows: isPlain && Object.keys(filter).length === 0 ? count : undefined,
      slices: await splitById(db.collection(name), count, hint.channels),
    });
    shared.push({ layout, batchSize: fetchSize(avgObjSize) });
  }
  return { datasets, shared, findings, inputs: names.flatMap((name) => catalog.resources(name)) };
}

function asJson(document: Buffer): Buffer {
  const out = new ByteWriter(document.length * 2);
  try {
    putJson(out, document, DOCUMENT, 0);
    return out.view();
  } catch (error) {
    if (error instanceof BadValue) return document;
    throw error;
  }
}

export default defineReader<ReaderOptions, string, Shared>({
  options: readerOptions,
  validate: (options) =>
    findingsFrom(
      () => parseAddress(options.address),
      () => queryOf(options),
    ),
  localFiles: certificateFiles,
  forCopy: copySource,
  browse,
  leavesOut: (options) => (Object.keys(queryOf(options)).length > 0 ? 'documents outside `query`' : undefined),
  check: (options, { signal }) =>
    withDatabase(options, signal, async (db) => {
      const catalog = await Catalog.load(db);
      for (const name of options.collectionName) {
        catalog.requireRights(name, ['find'], 'read');
        if (!catalog.collections.has(name)) throw catalog.missing(name);
        const explained = db.collection(name).find(queryOf(options)).explain('queryPlanner');
        await explained.catch((error) => {
          if (errorCode(error) !== 2) throw error;
          throw new DataxError('job', `MongoDB refuses the filter: ${error.message}`, { path: 'query' });
        });
      }
      return [];
    }),
  identities: (options, { signal }) =>
    withDatabase(options, signal, async (db) => {
      const catalog = await Catalog.load(db);
      return options.collectionName.map((name) => resourceKey(catalog.resources(name)[0]));
    }),
  plan: (options, hint, context) => withDatabase(options, context.signal, (db) => plan(db, options, hint, context)),
  async open(options, shared, context) {
    const query = queryOf(options);
    const db = await connect(options, context.signal);
    return {
      read: (slice, task) =>
        readRows(db.collection(options.collectionName[task.dataset]), {
          ...shared[task.dataset],
          filter: allOf(query, parseSlice(slice)),
          signal: task.signal,
          reject: (document, reason) => task.rejectRaw([asJson(document)], reason),
        }),
      close: () => db.client.close(),
    };
  },
});
