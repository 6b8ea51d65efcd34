import { redisDatabase } from '../../test/support/redis.js';
import type { Lab } from '../lab.js';
import { type Command, runPipeline } from '../programs.js';
import type { Target } from './end.js';
import { textFile } from './files.js';

/** Prints the keys in a range of numbers, each with its value. */
const READ_RANGE = `local lines = {}
for id = tonumber(ARGV[1]), math.min(ARGV[1] + 9999, ARGV[2]) do lines[#lines + 1] = id .. "\\t" .. redis.call("GET", id) end
return lines`.replaceAll('\n', ' ');

const TO_COMMANDS =
  '{ value = substr($0, length($1) + 2); printf "*3\\r\\n$3\\r\\nSET\\r\\n$%d\\r\\n%s\\r\\n$%d\\r\\n%s\\r\\n", length($1), $1, length(value), value }';

export async function redisCli(lab: Lab, ...args: string[]): Promise<Command> {
  const { host, port } = await lab.server('redis');
  return { argv: ['redis-cli', '-h', host, '-p', `${port}`, '--raw', ...args] };
}

/** A SET for each line of `orders`: the key is its id, and the value is the rest. */
export function commandFile(lab: Lab): Promise<string> {
  return lab.once('redis commands', async () => {
    const stdout = lab.path('orders.resp');
    await runPipeline([{ argv: ['awk', '-F\t', TO_COMMANDS, await textFile(lab)], env: { LC_ALL: 'C' }, stdout }]);
    return stdout;
  });
}

export const toRedis: Target = async (lab, { rows }) => {
  const redis = redisDatabase(await lab.server('redis'));
  lab.afterTrial(() => redis.cli('FLUSHALL'));
  const sha = await redis.cli('SCRIPT', 'LOAD', READ_RANGE);
  const ranges = { argv: ['seq', '-f', `EVALSHA ${sha} 0 %.0f ${rows}`, '1', '10000', `${rows}`] };
  const client = await redisCli(lab);
  return {
    writer: { name: 'rediswriter', parameter: { address: redis.address, keyIndexes: [0], valueFieldDelimiter: '\t' } },
    dump: () => [ranges, client],
  };
};
