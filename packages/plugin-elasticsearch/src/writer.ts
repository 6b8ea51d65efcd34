import {
  type Context,
  defineWriter,
  type Finding,
  findingsFrom,
  type ReadBack,
  type SourcePlan,
} from '@datax/core/plugin';
import { Client, withClient } from './client.js';
import { parseEndpoints, refusal, tlsFiles } from './connection.js';
import { copyTarget } from './copy.js';
import { countDocuments, findIndexes, refresh, resourceOf } from './indexes.js';
import { checkTarget } from './write/check-target.js';
import { createLayout, type Layout, validateColumns } from './write/layout.js';
import { type Options, options } from './write/options.js';
import { readBack } from './write/read-back.js';
import { openRegistry } from './write/registry.js';
import { Session } from './write/session.js';
import {
  addAlias,
  describeTarget,
  findTarget,
  missingFields,
  ownSettings,
  prepareTarget,
  type State,
  type Target,
  validateIndex,
} from './write/target.js';

/** An earlier run's rejects are added to what that run left. */
const forSource = (options: Options, { replay }: SourcePlan): Options =>
  replay ? { ...options, truncate: false, requireEmpty: false } : options;

/** The datasets that go to the index at this position. A source with no files has no columns. */
const datasetsFor = <Dataset extends State['datasets'][number]>(
  { index }: Options,
  all: Dataset[],
  at: number,
): Dataset[] => all.filter(({ schema }, dataset) => schema.length > 0 && (index.length === 1 || dataset === at));

const layoutsFor = (options: Options, datasets: State['datasets'], { columns }: Context): Layout[] =>
  datasets.map((dataset) => createLayout(options, dataset, columns));

async function planTarget(client: Client, name: string, options: Options, layouts: Layout[]): Promise<Target> {
  const index = await findTarget(client, name);
  if (index && options.truncate && index.name !== name) {
    throw refusal('truncate', `${name} is an alias, which cannot be truncated`, `Name its index, ${index.name}.`);
  }
  if (index && !options.truncate) {
    missingFields(index, options, layouts);
    if (options.requireEmpty) await refresh(client, name);
    if (options.requireEmpty && (await countDocuments(client, name)) > 0) {
      const fix = 'Pass --truncate, --append or --upsert. In a job, set "truncate" or remove "requireEmpty".';
      throw refusal('index', `the target is not empty: ${name}`, fix);
    }
  }
  return describeTarget(name, index, options);
}

function adviseOnId({ id }: Layout): Finding[] {
  if (!id || id.columns.length < 2 || id.delimiter !== '') return [];
  const message = 'the columns of the id are joined with nothing between, so 1 and 23 give the same id as 12 and 3';
  return [{ severity: 'warning', message, fix: 'Use primaryKeyInfo with a fieldDelimiter.' }];
}

export default defineWriter<Options, State>({
  options,
  localFiles: tlsFiles,
  forCopy: copyTarget,
  validate: (options) =>
    findingsFrom(...[parseEndpoints, validateIndex, validateColumns, ownSettings].map((step) => () => step(options))),
  traits: ({ index, column, primaryKeyInfo, actionType }) => ({
    combines: index.length === 1,
    documents: !column?.length,
    upserts:
      actionType !== 'create' &&
      Boolean(primaryKeyInfo || !column?.length || column.some(({ name, type }) => type === 'id' || name === 'pk')),
  }),
  check: (options, context) =>
    withClient(options, context, async (client) => {
      const [holder] = options.alias ? await findIndexes(client, options.alias) : [];
      if (holder && holder.name === options.alias) throw refusal('alias', `${holder.name} is the name of an index`);
      for (const name of options.index) await findTarget(client, name);
      return [];
    }),
  outputs: (options, context) =>
    withClient(options, context, async (client) => {
      const found = [];
      for (const name of options.index) found.push((await findTarget(client, name)) ?? []);
      return found.flat().map((index) => ({ ...resourceOf(index), cleared: options.truncate === true }));
    }),
  async plan(given, source, context) {
    const options = forSource(given, source);
    const { index, truncate, requireEmpty } = options;
    if (index.length > 1 && index.length !== source.datasets.length) {
      throw refusal('index', `${index.length} indexes are listed for ${source.datasets.length} tables`);
    }
    const layouts = index.map((_, at) => layoutsFor(options, datasetsFor(options, source.datasets, at), context));
    const targets: Target[] = [];
    await withClient(options, context, async (client) => {
      for (const [at, name] of index.entries()) targets.push(await planTarget(client, name, options, layouts[at]));
    });
    const datasets = source.datasets.map(({ name, schema, key }) => ({ name, schema, key }));
    return {
      state: { targets, datasets, ordered: source.ordered },
      targets: index,
      findings: layouts.flat().flatMap(adviseOnId).slice(0, 1),
      guarantee: 'fenced',
      piecemeal: true,
      // A new run would number its rows anew, or refuse the index. So such a run has to be continued.
      idempotent: !requireEmpty && layouts.flat().every(({ id }) => id),
      replacesTarget: truncate,
      advice: ['Add channels, or set "refresh_interval": -1 and "number_of_replicas": 0 on the index while it loads.'],
    };
  },
  async registry(options, { targets, datasets }, context) {
    const layouts = layoutsFor(
      options,
      datasets.filter(({ schema }) => schema.length > 0),
      context,
    );
    return layouts.every(({ id }) => id) ? undefined : openRegistry(options, targets, context);
  },
  prepare: (given, state, source, context) =>
    withClient(given, context, async (client) => {
      const options = forSource(given, source);
      const targets: Target[] = [];
      for (const [at, name] of options.index.entries()) {
        const datasets = datasetsFor(options, state.datasets, at);
        targets.push(await prepareTarget(client, name, options, layoutsFor(options, datasets, context), datasets));
      }
      return { state: { ...state, targets } };
    }),
  open: async (options, state, context) =>
    new Session(await Client.open(options, context.signal), options, state, context),
  checkTarget: (options, state, run, context) =>
    withClient(options, context, (client) => checkTarget(client, options, state, run, context)),
  async finish(options, { targets }, _journal, context) {
    if (options.alias) await withClient(options, context, (client) => addAlias(client, targets, options));
  },
  readBack: (options, { datasets, channels }, context) =>
    withClient(options, context, async (client) => {
      const found: ReadBack[] = [];
      for (const [at, dataset] of datasets.entries()) {
        if (dataset.schema.length === 0) continue;
        const name = options.index[options.index.length > 1 ? at : 0];
        found.push({ ...(await readBack(client, name, options, dataset, { channels, context })), datasets: [at] });
      }
      return found;
    }),
});
