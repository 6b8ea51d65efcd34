import {
  type Dataset,
  defineReader,
  type Finding,
  findingsFrom,
  type JsonObject,
  type PlanHint,
} from '@datax/core/plugin';
import { Client, withClient } from './client.js';
import { parseEndpoints, refusal, tlsFiles } from './connection.js';
import { copySource } from './copy.js';
import { countDocuments, findIndexes, type Index, refresh, resourceOf, uuidOf } from './indexes.js';
import type { Hit } from './json-spans.js';
import { describeColumns, listedColumns } from './read/columns.js';
import { type Options, options } from './read/options.js';
import { type Layout, toBatches } from './read/rows.js';
import { pageSize, scroll } from './scroll.js';

interface Slice {
  /** The position in `search`. */
  search: number;
  size: number;
  slice?: { id: number; max: number };
}

/** One for each dataset. */
type Shared = Array<Layout & { uuids: string[] }>;

/** Fewer documents than this are not worth a scroll of their own. */
const SLICE_DOCUMENTS = 500;
/** Each slice is a scroll on every shard that it touches, and a node keeps 500. */
const MAX_SLICES = 32;
/** With these, a search gives something other than all of its documents. */
const REFUSED = ['aggs', 'aggregations', 'collapse', 'from', 'search_after', 'terminate_after', 'slice', 'pit'];

function searches(options: Options): JsonObject[] {
  return (options.search?.length ? options.search : [{}]).map(({ from, ...body }, at) => {
    const key = REFUSED.find((name) => name in body || (name === 'from' && Number(from ?? 0) !== 0));
    if (key) throw refusal(`search[${at}].${key}`, `a search with "${key}" cannot be read page by page`, 'Remove it.');
    if (body._source !== undefined && !listedColumns(options)) {
      throw refusal(`search[${at}]._source`, 'the fields are not chosen here', 'List them under column.');
    }
    // To filter a document, the server parses it, and rounds its long decimals.
    return { ...body, _source: true };
  });
}

async function requireIndexes(client: Client, name: string): Promise<Index[]> {
  const found = await findIndexes(client, name);
  if (found.length > 0) return found;
  throw refusal('index', `${client.origin} has no index ${name}`, 'Check the name. GET /_cat/indices lists them.');
}

async function planIndex(client: Client, options: Options, name: string, { channels, targets }: PlanHint) {
  const indexes = await requireIndexes(client, name);
  await refresh(client, name);
  const slices: Slice[] = [];
  const sample: Hit[] = [];
  let estimatedRows = 0;
  for (const [search, body] of searches(options).entries()) {
    const count = await countDocuments(client, name, body.query);
    const size = Number(body.size ?? (await pageSize(client, name, body)));
    const max = body.sort ? 1 : Math.min(channels, MAX_SLICES, Math.ceil(count / SLICE_DOCUMENTS) || 1);
    for (let id = 0; id < max; id++) slices.push({ search, size, ...(max > 1 && { slice: { id, max } }) });
    estimatedRows += count;
    for await (const hits of scroll(client, name, { ...body, size: await pageSize(client, name, body) })) {
      sample.push(...hits);
      break;
    }
  }
  const asJson = targets?.every(({ documents }) => documents) === true && targets.length > 0;
  const isRouted = (await countDocuments(client, name, { exists: { field: '_routing' } })) > 0;
  const { schema, key, findings, ...layout } = describeColumns(options, { indexes, hits: sample, isRouted }, asJson);
  const dataset: Dataset<Slice> = { name, schema, key, slices, estimatedRows, wildcard: !layout.listed };
  return { dataset, indexes, findings, shared: { ...layout, uuids: indexes.map(uuidOf) } };
}

/** The server deals out all the shards behind a name to the slices. With other shards, the slices do not add up. */
async function requireSameIndexes(client: Client, name: string, planned: string[], isSliced: boolean): Promise<void> {
  const uuids = (await requireIndexes(client, name)).map(uuidOf);
  if (!planned.every((uuid) => uuids.includes(uuid)))
    throw refusal('index', `an index behind ${name} was replaced during the run`, 'Pass --restart.');
  if (isSliced && uuids.length > planned.length)
    throw refusal('index', `an index was added to ${name} during the run`, 'Pass --restart.');
}

/** Runs `check` once the scroll has its shards, and before any document is passed on. */
async function* checked(pages: AsyncIterable<Hit[]>, check: () => Promise<void>): AsyncGenerator<Hit[]> {
  let checking: Promise<void> | undefined;
  for await (const hits of pages) {
    checking ??= check();
    await checking;
    yield hits;
  }
  await (checking ?? check());
}

export default defineReader<Options, Slice, Shared>({
  options,
  localFiles: tlsFiles,
  forCopy: copySource,
  validate: (options) => findingsFrom(...[parseEndpoints, listedColumns, searches].map((step) => () => step(options))),
  leavesOut: ({ search }) => (search?.some(({ query }) => query) ? 'documents outside `search`' : undefined),
  check: (options, context) =>
    withClient(options, context, async (client): Promise<Finding[]> => {
      for (const name of options.index) await requireIndexes(client, name);
      return [];
    }),
  plan: (options, hint, context) =>
    withClient(options, context, async (client) => {
      const plans = [];
      for (const name of options.index) plans.push(await planIndex(client, options, name, hint));
      return {
        datasets: plans.map(({ dataset }) => dataset),
        shared: plans.map(({ shared }) => shared),
        inputs: plans.flatMap(({ indexes }) => indexes.map(resourceOf)),
        findings: plans.flatMap(({ findings }) => findings),
      };
    }),
  async open(options, shared, context) {
    const connection = await Client.open(options, context.signal);
    return {
      async *read({ search, ...page }, task) {
        const [client, name] = [connection.until(task.signal), options.index[task.dataset]];
        const pages = scroll(client, name, { ...searches(options)[search], ...page }, options.scroll);
        const check = () => requireSameIndexes(client, name, shared[task.dataset].uuids, !!page.slice);
        yield* toBatches(checked(pages, check), shared[task.dataset], context.columns, task);
      },
      close: async () => connection.close(),
    };
  },
});
