import type { LogSink } from '@datax/core/internal';
import {
  dataxHome,
  discoverPlugins,
  escapeVariables,
  formatExtensions,
  importPlugin,
  isJsonObject,
  isSecretName,
  loggerTo,
  newRunId,
  PlacedError,
  Secrets,
  toFailure,
} from '@datax/core/internal';
import type { Context, CopyRequest, CopySide, Finding, Json, JsonObject, MaskMethod } from '@datax/core/plugin';
import { DataxError, defaultColumnSettings, tablePattern } from '@datax/core/plugin';
import { canonicalLocation, pluginFor, withPassword } from './locations.js';
import { maskCall } from './masking.js';
import { SIDE_FLAGS, type Side, type SideFlag, withOptions } from './side-options.js';

export interface CopyOrder
  extends Pick<
    CopyRequest,
    | 'tables'
    | 'exclude'
    | 'keepCase'
    | 'swap'
    | 'addColumns'
    | 'part'
    | 'where'
    | 'existing'
    | 'visibleOnly'
    | 'targetNames'
    | SideFlag
  > {
  mask?: Record<string, MaskMethod>;
  /** Each is `name=value`. */
  readerOption?: string[];
  writerOption?: string[];
  /** Told of each side's plugin, so that later messages can advise flags. */
  onSide?(side: Side): void;
  source: string;
  target: string;
  channels: number;
  /** Without it, MySQL's values are in its session's zone, and all others in UTC. */
  timeZone?: string;
  /** The most dirty rows allowed. */
  errorLimit: number;
  allowRounding?: boolean;
  /** For a run that is continued: its `names`, since the source may have gained tables. */
  formerNames?: string[];
  home?: string;
  signal: AbortSignal;
  onLog: LogSink;
}

export interface CopyJob {
  /** It holds no secret: each is a reference to `environment`. */
  job: JsonObject;
  /** The same for `--save`, with patterns in place of the tables that they match now. */
  saved: JsonObject;
  environment: Record<string, string>;
  /** The source's tables. */
  names: string[];
  /** What the target calls each, if it tells. */
  targets: string[];
  /** What is not carried over. */
  findings: Finding[];
}

const SECRET_OR_DOLLAR =
  /([?&;]([\w.-]*(?:password|pwd|token|secret|(?:api|app|access)[-_]?key|signature)|key|sign?|auth)=)([^&;]+)|\$[\w{[]/gi;

/**
 * Moves the secrets of one side's options into `environment`, under names that begin with `prefix`. Other text is
 * escaped, so that no name from the source is taken for a variable.
 */
function withoutSecrets(value: Json, prefix: string, environment: Record<string, string>, key = ''): Json {
  const refer = (name: string, secret: string): string => {
    let variable = `${prefix}_${name
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .replace(/\W/g, '_')
      .toUpperCase()}`;
    while ((environment[variable] ?? secret) !== secret) variable += '_';
    environment[variable] = secret;
    return `\${env:${variable}}`;
  };
  if (Array.isArray(value)) return value.map((item) => withoutSecrets(item, prefix, environment, key));
  if (isJsonObject(value)) {
    const present = Object.entries(value).filter((entry): entry is [string, Json] => entry[1] !== undefined);
    return Object.fromEntries(
      present.map(([name, item]) => [escapeVariables(name), withoutSecrets(item, prefix, environment, name)]),
    );
  }
  if (typeof value !== 'string' || value === '') return value;
  if (isSecretName(key)) return refer(key, value);
  // The user wrote the condition, and may refer to the environment in it.
  if (key === 'where') return value.replace(/\$[\w[]/g, escapeVariables);
  if (!value.includes('://')) return escapeVariables(value);
  return value.replace(SECRET_OR_DOLLAR, (match, lead: string | undefined, name: string, secret: string) =>
    lead ? lead + refer(name, secret) : escapeVariables(match),
  );
}

const samePlace = (): DataxError =>
  new DataxError('job', 'the source and the target are the same', { fix: 'Name another target.' });

function requirePart({ part }: CopyOrder, reader: CopySide, writer: CopySide): void {
  const lacking = !writer.applied?.includes('part')
    ? 'target'
    : part === 'schema' && !reader.applied?.includes('part') && 'source';
  if (part && lacking)
    throw new DataxError('job', `--${part}-only needs an SQL database as the ${lacking}`, { fix: 'Remove the flag.' });
}

/** For a source that leaves `--exclude` to us. */
function remaining(names: readonly string[], exclude: readonly string[]): string[] {
  const unknown = exclude.find((name) => !/[*?]/.test(name) && !names.includes(name));
  if (unknown) {
    const fix = `The tables are ${names.join(', ')}.`;
    throw new DataxError('job', `no table of the source matches ${unknown}, which is to be excluded`, { fix });
  }
  const rest = names.filter((name) => !exclude.some((pattern) => tablePattern(pattern).test(name)));
  if (rest.length > 0) return rest;
  throw new DataxError('job', '--exclude leaves no table');
}

/** Asks the plugins that serve two locations for the job that copies one to the other. It changes nothing. */
export async function copyJob(order: CopyOrder): Promise<CopyJob> {
  const { tables, where, existing, visibleOnly, timeZone = 'UTC', allowRounding = false } = order;
  const installed = discoverPlugins(process.cwd(), order.home ?? dataxHome());
  const secrets = new Secrets();
  const ending = new AbortController();
  const context: Context = {
    runId: newRunId(),
    jobKey: '0'.repeat(32),
    entry: 0,
    writer: 0,
    resumed: false,
    columns: { ...defaultColumnSettings, timeZone },
    jobDirectory: process.cwd(),
    log: loggerTo((level, message) => order.onLog(level, secrets.mask(message))),
    signal: AbortSignal.any([order.signal, ending.signal]),
    loadFormat: (name) => importPlugin(installed, 'format', name),
    formatExtensions: formatExtensions(installed),
  };
  const environment: Record<string, string> = {};
  const unapplied = new Set((Object.keys(SIDE_FLAGS) as SideFlag[]).filter((flag) => order[flag] !== undefined));

  const sideOf = (kind: 'reader' | 'writer', role: 'source' | 'target') => {
    const prefix = `DATAX_${role.toUpperCase()}`;
    const location = withPassword(order[role].replace(/^jdbc:/i, ''), process.env[`${prefix}_PASSWORD`]);
    secrets.gather(location);
    const manifest = pluginFor(installed, kind, location);
    const { name } = manifest;
    const ask = async (
      sourceNames: string[],
      chosen = tables,
      more: Partial<CopyRequest> = {},
    ): Promise<CopySide & { call(more?: JsonObject): JsonObject }> => {
      try {
        const plugin = await importPlugin(installed, kind, name);
        if (!plugin.forCopy) throw new DataxError('job', `${name} cannot copy`, { fix: 'Write a job for it.' });
        const flags = Object.fromEntries([...unapplied].map((flag) => [flag, order[flag]]));
        const side = await plugin.forCopy(
          { location, tables: chosen, where, existing, visibleOnly, sourceNames, part: order.part, ...flags, ...more },
          context,
        );
        const own = { kind, name, options: plugin.options, applied: side.applied };
        order.onSide?.(own);
        const parameter = (more?: JsonObject) =>
          withOptions({ ...side.parameter, ...more }, order[`${kind}Option`] ?? [], own);
        return { ...side, call: (more) => ({ name, parameter: withoutSecrets(parameter(more), prefix, environment) }) };
      } catch (error) {
        const { kind, message, fix } = toFailure(error);
        throw new PlacedError({
          kind,
          message: secrets.mask(`the ${role}: ${message}`),
          fix: fix && secrets.maskFix(fix),
        });
      }
    };
    const user = URL.canParse(location) && new URL(location).username;
    return { place: canonicalLocation(location, manifest), user, ask };
  };

  try {
    const from = sideOf('reader', 'source');
    const to = sideOf('writer', 'target');
    if (from.place === to.place && from.user === to.user) throw samePlace();
    const { target, exclude, mask } = order;
    let whole = await from.ask([], tables, { target, exclude });
    if (exclude && !whole.applied?.includes('exclude'))
      whole = await from.ask([], remaining(whole.names ?? [], exclude), { target });
    const { formerNames = [] } = order;
    const hasGrown = formerNames.length > 0 && whole.names?.some((name) => !formerNames.includes(name));
    const reader = hasGrown ? await from.ask([], formerNames, { target, exclude }) : whole;
    // Two users of one database may each have a schema. Only the identities of their tables can tell.
    if (from.place === to.place && !reader.identities?.length) throw samePlace();
    for (const key of unapplied) if (reader.applied?.includes(key)) unapplied.delete(key);
    const writer = await to.ask(reader.names ?? [], tables, {
      sourceSchema: whole.schema,
      targetNames: order.targetNames,
      keepCase: order.keepCase || whole.keepCase,
      swap: order.swap,
      addColumns: order.addColumns,
      allowsRejects: order.errorLimit > 0,
    });
    requirePart(order, reader, writer);
    for (const [key, flag] of [
      ['swap', '--swap'],
      ['addColumns', '--add-columns'],
    ] as const) {
      if (order[key] && !writer.applied?.includes(key))
        throw new DataxError('job', `this target takes no ${flag}`, { fix: 'Remove the flag.' });
    }
    const { encoding } = order;
    const isSourceEncoding = encoding && unapplied.has('encoding') && !writer.applied?.includes('encoding');
    const decoding = isSourceEncoding ? reader.forEncoding?.(encoding) : undefined;
    if (decoding) unapplied.delete('encoding');
    const isRaw = !decoding && reader.forRawText && writer.forRawText;
    const [reading, writing] = isRaw ? [reader.forRawText, writer.forRawText] : [decoding];
    for (const key of unapplied) {
      if (writer.applied?.includes(key)) continue;
      const [flag, option] = SIDE_FLAGS[key];
      if (option) throw new DataxError('job', `neither side of this copy takes ${flag}`, { fix: 'Remove the flag.' });
      throw new DataxError('job', `this target takes no ${flag}`, { fix: 'Remove the flag, or copy to a folder.' });
    }
    const read = new Set(reader.identities);
    if (writer.identities?.some((identity) => read.has(identity))) throw samePlace();
    const setting = {
      speed: { channel: order.channels },
      errorLimit: { record: order.errorLimit },
      allowRounding,
      datesAsStored: true,
      useSessionZone: order.timeZone === undefined,
    };
    const transformer = mask && [maskCall(mask, whole, environment)];
    const jobOf = (readerCall: JsonObject, writerCall: JsonObject): JsonObject => ({
      job: { setting, content: [{ reader: readerCall, ...(transformer && { transformer }), writer: writerCall }] },
      common: { column: { timeZone } },
    });
    const job = jobOf(
      reader.call({ ...reading, ...(writer.columns && reader.forColumns?.(writer.columns)) }),
      writer.call(writing),
    );
    return {
      job,
      saved:
        whole.byPattern && writer.byPattern
          ? jobOf(whole.call({ ...reading, ...whole.byPattern }), writer.call({ ...writing, ...writer.byPattern }))
          : job,
      environment,
      names: reader.names ?? [],
      targets: writer.names ?? [],
      findings: [...(reader.findings ?? []), ...(writer.findings ?? [])].filter(
        ({ code }) =>
          code !== 'schema-not-copied' || !(order.part === 'data' || writer.applied?.includes('sourceSchema')),
      ),
    };
  } finally {
    ending.abort(new Error('the job is built'));
  }
}
