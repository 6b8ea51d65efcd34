import { type Context, defineWriter, type Finding, findingsFrom, isLiteralDelimiter } from '@datax/core/plugin';
import { check } from './check.js';
import { SLOT_COUNT } from './hash-slot.js';
import { hasKeyPerRow, isPush, mayJoin, parseMapping } from './mapping.js';
import { Markers } from './markers.js';
import { type Options, options } from './options.js';
import { offsetsKey } from './own-keys.js';
import { openRegistry } from './registry.js';
import { RespWriter } from './resp-writer.js';
import { RowLayout } from './row-layout.js';
import { RedisSession } from './session.js';
import { Target } from './target.js';
import { declaredMode, isBehindProxy } from './topology.js';

interface State {
  /** Whether pushes go through a script that records how far each slice has come. */
  keepsOffsets: boolean;
  /** Behind twemproxy. */
  proxied?: boolean;
  /** From `prepare`: the slots that hold this run's markers. */
  marked?: number[];
}

function validate(options: Options): Finding[] {
  const findings = findingsFrom(
    () => declaredMode(options),
    () => parseMapping(options),
  );
  const { writeMode, config } = options;
  if (typeof writeMode === 'string' && !/^(insert|delete)$/i.test(writeMode) && findings.length === 0) {
    findings.push({ severity: 'warning', path: 'writeMode', message: `"${writeMode}" is taken as "insert"` });
  }
  if (isLiteralDelimiter(config?.valueDelimiter)) {
    const message = `"${config?.valueDelimiter}" now stands for itself, and is no regular expression`;
    findings.push({
      severity: 'note',
      code: 'upgrade/redis-literal-delimiter',
      path: 'config.valueDelimiter',
      message,
    });
  }
  if (
    !options.delimiterInValue &&
    findings.every(({ severity }) => severity !== 'error') &&
    mayJoin(parseMapping(options))
  ) {
    const message = 'text that holds the delimiter which joins it to other columns now makes its row dirty';
    const fix = 'Choose another delimiter, or set "delimiterInValue": "keep".';
    findings.push({ severity: 'note', code: 'upgrade/redis-delimiter-in-value', message, fix });
  }
  return findings;
}

async function dropOwnKeys(options: Options, state: State, context: Context): Promise<void> {
  // This also runs after the run's own signal has fired.
  const { signal } = new AbortController();
  await new Markers(options, { ...context, signal }, state.marked).remove();
  if (!state.keepsOffsets) return;
  const mapping = parseMapping(options);
  const target = await Target.open(options, signal);
  try {
    const slots = Array.from({ length: target.isCluster ? SLOT_COUNT : 1 }, (_, slot) => slot);
    const writer = new RespWriter(1024);
    const ends = slots.map((slot) => {
      writer.command('DEL', offsetsKey(mapping, context, slot));
      return writer.out.length;
    });
    await target.send({ data: writer.out.view(), ends, slots });
  } finally {
    await target.close();
  }
}

const UNORDERED: Finding = {
  severity: 'note',
  message: 'the source has no repeatable order, so a slice that is tried again may push some rows twice',
};

const PROXIED: Finding = {
  severity: 'note',
  message: 'behind twemproxy, a slice that is tried again may push some rows twice',
};

export default defineWriter<Options, State>({
  options,
  validate,
  check: (options, context) => check(options, context.signal),
  appliesOperations: (options) => hasKeyPerRow(parseMapping(options), options),
  async plan(options, source, context) {
    const mapping = parseMapping(options);
    // Making a layout proves that the columns exist. A source with no files has none.
    for (const { schema } of source.datasets)
      if (schema.length > 0) new RowLayout(mapping, options, schema, context.columns);
    const proxied = await isBehindProxy(options, context.signal);
    if (!isPush(mapping)) return { idempotent: true, state: { keepsOffsets: false, proxied } };
    // The script that counts the pushes has several keys, and a proxy would send them all to the first one's server.
    if (proxied) return { guarantee: 'atLeastOnce', state: { keepsOffsets: false, proxied }, findings: [PROXIED] };
    if (source.ordered) return { guarantee: 'fenced', piecemeal: true, state: { keepsOffsets: true } };
    // Without an order, a retry is still wanted: at least once is better than a list with rows missing.
    return { guarantee: 'atLeastOnce', state: { keepsOffsets: false }, findings: [UNORDERED] };
  },
  registry: async (options, _state, context) =>
    isPush(parseMapping(options)) ? openRegistry(options, context) : undefined,
  async prepare(options, state, _source, context) {
    const checks = options.checkRows && parseMapping(options).action !== 'DEL';
    return { state: { ...state, marked: checks ? await new Markers(options, context).create() : [] } };
  },
  async checkTarget(options, { marked }, { stage, receipts }, context) {
    if (!options.checkRows || stage === 'finishing') return {};
    return { lost: await new Markers(options, context, marked).findLost(receipts) };
  },
  async open(options, state, context) {
    const target = await Target.open(options, context.signal);
    const markers = new Markers(options, context, state.marked);
    return new RedisSession(
      target,
      parseMapping(options),
      options,
      state.keepsOffsets,
      context,
      markers,
      state.proxied,
    );
  },
  cleanUp: dropOwnKeys,
  abort: dropOwnKeys,
});
