import {
  type Context,
  DataxError,
  defineWriter,
  findingsFrom,
  type ReadBack,
  type Receipt,
  resourceKey,
  type SourcePlan,
} from '@datax/core/plugin';
import type { Db } from 'mongodb';
import { Catalog } from './catalog.js';
import { certificateFiles, connect, ON_PRIMARY, parseAddress, withDatabase, writeConcern } from './connect.js';
import { browse, copyTarget } from './copy.js';
import { errorCode } from './errors.js';
import { idRange, Ledger, openRegistry } from './ledger.js';
import { checkNames, mapFields, parseType } from './mapping.js';
import { listedColumns, type WriterOptions, writerOptions } from './options.js';
import { fetchSize, type Layout, readRows } from './read.js';
import { parseSlice, splitById } from './split.js';
import { type DocumentTraits, isWholeDocuments, WHOLE_DOCUMENTS } from './whole-documents.js';
import { PartWriter, parseKey, type Target, type Written } from './write.js';
import { collectionsFor, deletedFirst, planWrite, replaceKey, type State } from './write-plan.js';

const NAMESPACE_EXISTS = 48;

const onPrimary = <Result>(options: WriterOptions, signal: AbortSignal, use: (db: Db) => Promise<Result>) =>
  withDatabase(options, signal, use, ON_PRIMARY);

function checkColumns({ column }: WriterOptions): void {
  const listed = listedColumns(column) ?? [];
  checkNames(
    listed.map(({ name }) => name),
    true,
  );
  for (const type of listed.flatMap(({ type, itemtype }) => [type, itemtype])) parseType(type);
}

/** A unique index must judge each row as it comes. Any other is quicker to build at the end. */
async function createIndexes(db: Db, { targets }: State, unique: boolean): Promise<void> {
  for (const { collection, indexes } of targets) {
    for (const { fields } of indexes.filter((index) => index.unique === unique)) {
      await db.collection(collection).createIndex(new Map(fields.map((field) => [field, 1])), { unique });
    }
  }
}

async function isStored(db: Db, { collection }: Target, { written, data }: Receipt): Promise<boolean> {
  const { prefix, keys = [] } = data as Written;
  if (prefix) return (await db.command({ count: collection, query: idRange(prefix) })).n >= written;
  for (const key of keys) {
    if (!(await db.collection(collection).findOne(parseKey(Buffer.from(key, 'base64')), { raw: true }))) return false;
  }
  return true;
}

async function dropAttempts(options: WriterOptions, { hasLedger }: State, context: Context): Promise<void> {
  // This also runs after the run's own signal has fired.
  if (hasLedger) await onPrimary(options, new AbortController().signal, (db) => new Ledger(db, context).dropAttempts());
}

async function readBack(db: Db, options: WriterOptions, source: SourcePlan, context: Context): Promise<ReadBack[]> {
  const catalog = await Catalog.load(db);
  const collections = collectionsFor(options, source);
  const results: ReadBack[] = [];
  for (const name of new Set(collections)) {
    const datasets = [...collections.keys()].filter((at) => collections[at] === name);
    const { schema, key: sourceKey } = source.datasets[datasets[0]];
    const isWhole = isWholeDocuments(schema);
    const fields = isWhole ? [] : mapFields(schema, options, context.columns);
    const layout: Layout = isWhole
      ? WHOLE_DOCUMENTS
      : {
          schema: fields.map(({ column }) => column),
          fields: fields.map(({ column, splitter, shape }) => ({ path: [column.name], splitter, shape })),
        };
    const names = layout.schema.map((column) => column.name);
    const asked = replaceKey(options) ?? [];
    const keyNames = asked.length > 0 ? asked : names.includes('_id') ? ['_id'] : undefined;
    const key =
      keyNames?.map((one) => names.indexOf(one)) ??
      sourceKey?.map((one) => schema.findIndex((column) => column.name === one));
    const rows =
      catalog.collections.get(name)?.type === 'collection' ? await db.collection(name).estimatedDocumentCount() : 0;
    const table = resourceKey(catalog.resources(name)[0]);
    results.push({
      datasets,
      name,
      table,
      identity: `${table}\n${names}`,
      schema: layout.schema,
      key: key?.includes(-1) ? undefined : key,
      slices: (await splitById(db.collection(name), rows, source.channels)).map(
        (slice) =>
          async function* ({ signal }) {
            const own = await connect(options, signal, ON_PRIMARY);
            try {
              yield* readRows(own.collection(name), {
                filter: parseSlice(slice),
                layout,
                batchSize: fetchSize(),
                signal,
              });
            } finally {
              await own.client.close();
            }
          },
      ),
    });
  }
  return results;
}

export default defineWriter<WriterOptions, State>({
  options: writerOptions,
  validate: (options) =>
    findingsFrom(
      () => parseAddress(options.address),
      () => deletedFirst(options),
      () => checkColumns(options),
    ),
  localFiles: certificateFiles,
  forCopy: copyTarget,
  browse,
  traits: (options): DocumentTraits => ({
    combines: options.collectionName.length === 1,
    upserts: replaceKey(options) !== undefined,
    takesBson: !listedColumns(options.column),
  }),
  check: (options, { signal }) =>
    onPrimary(options, signal, async (db) => {
      const catalog = await Catalog.load(db);
      const first = { drop: ['dropCollection'], remove: ['remove'], none: [] }[options.preSql?.type ?? 'none'];
      for (const name of options.collectionName) {
        catalog.requireRights(name, ['insert', ...(replaceKey(options) ? ['update'] : []), ...first], 'readWrite');
        if (catalog.collections.get(name)?.type !== 'view' && !/^system\.|[$\0]/.test(name)) continue;
        throw new DataxError('job', `${name} is a view, or a name that MongoDB reserves`, {
          path: 'collectionName',
          fix: 'Name another collection.',
        });
      }
      return [];
    }),
  outputs: (options, { signal }) =>
    onPrimary(options, signal, async (db) => {
      const catalog = await Catalog.load(db);
      const cleared = deletedFirst(options) !== undefined;
      const present = options.collectionName.filter((name) => catalog.collections.has(name));
      return present.map((name) => ({ ...catalog.resources(name)[0], cleared }));
    }),
  plan: (options, source, context) =>
    onPrimary(options, context.signal, (db) => planWrite(db, options, source, context)),
  registry: async (options, { hasLedger, clears }, context) =>
    hasLedger
      ? openRegistry((signal, use) => onPrimary(options, signal, use), context, options.collectionName, clears)
      : undefined,
  prepare: (options, state, source, { signal }) =>
    onPrimary(options, signal, async (db) => {
      const deleted = source.replay ? undefined : deletedFirst(options);
      const settings = { writeConcern: writeConcern(db) };
      for (const name of new Set(options.collectionName)) {
        if (deleted && options.preSql?.type === 'drop') await db.collection(name).drop(settings);
        else if (deleted) await db.collection(name).deleteMany(deleted, settings);
        // So that an empty table is copied too. A user who may not do this still creates it with the first row.
        await db.createCollection(name, settings).catch((error) => {
          if (![NAMESPACE_EXISTS, 13].includes(errorCode(error))) throw error;
        });
      }
      await createIndexes(db, state, true);
      return { state };
    }),
  async open(options, { targets, hasLedger }, context) {
    const db = await connect(options, context.signal, ON_PRIMARY);
    return {
      write: (batches, attempt) =>
        new PartWriter(db, targets[attempt.dataset], attempt, options, context, hasLedger).write(batches),
      close: () => db.client.close(),
    };
  },
  async checkTarget(options, { targets }, { stage, receipts }, { signal }) {
    if (!options.checkRows || stage === 'finishing') return {};
    return onPrimary(options, signal, async (db) => {
      const lost: Receipt[] = [];
      for (const receipt of receipts) {
        const target = targets[receipt.dataset];
        if (target.keepsRows && !(await isStored(db, target, receipt))) lost.push(receipt);
      }
      return { lost };
    });
  },
  finish: (options, state, { receipts }, context) =>
    onPrimary(options, context.signal, async (db) => {
      if (state.hasLedger) await new Ledger(db, context).keepOnly(new Set(receipts.map(({ attempt }) => attempt)));
      await createIndexes(db, state, false);
    }),
  cleanUp: dropAttempts,
  abort: dropAttempts,
  readBack: (options, source, context) =>
    onPrimary(options, context.signal, (db) => readBack(db, options, source, context)),
});
