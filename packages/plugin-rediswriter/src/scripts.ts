import { hash } from 'node:crypto';

/**
 * ARGV holds each step as its name, the number of its arguments, and those. The first error ends the row, and is
 * returned with the position of its step.
 */
const RUN_STEPS = `
local function run(key, at, stop)
  while at < stop do
    local after = at + 2 + ARGV[at + 1]
    local reply = redis.pcall(ARGV[at], key, unpack(ARGV, at + 2, after - 1))
    if type(reply) == 'table' and reply.err then return reply, at end
    at = after
  end
end`;

/** One row's steps as one command: no key is left without its expiry, and a key of another type is not given one. */
const ROW = `${RUN_STEPS}
return run(KEYS[1], 1, #ARGV + 1) or 0`;

/**
 * Pushes the rows that the slice has not pushed yet. KEYS: the hash of offsets, then each row's key. ARGV: the slice,
 * the number of the last row sent before, then for each row its number, the length of its steps, and those.
 * Rows that were already pushed are judged again, because only the last try's dirty rows count.
 */
const PUSH_ONCE = `${RUN_STEPS}
local stored = redis.pcall('HINCRBY', KEYS[1], ARGV[1], 0)
if type(stored) == 'table' then return stored end
if stored < tonumber(ARGV[2]) then return {err = 'BEHIND earlier rows are missing'} end
local done, dirty, at, fatal = stored, {}, 3, nil
for k = 2, #KEYS do
  local row, stop = tonumber(ARGV[at]), at + 2 + ARGV[at + 1]
  local reply, failedStep
  if row > stored then reply, failedStep = run(KEYS[k], at + 2, stop) else reply = redis.pcall('LLEN', KEYS[k]) end
  if type(reply) == 'table' then
    if string.find(reply.err, 'WRONGTYPE', 1, true) then dirty[#dirty + 1] = ARGV[at] else fatal = reply end
  end
  if row > stored and not (fatal and failedStep == at + 2) then done = row end
  if fatal then break end
  at = stop
end
redis.call('HINCRBY', KEYS[1], ARGV[1], done - stored)
return fatal or (#dirty > 0 and {err = 'WRONGROWS ' .. table.concat(dirty, ' ')}) or 0`;

export interface Script {
  source: string;
  sha: string;
}

const script = (source: string): Script => ({ source, sha: hash('sha1', source) });

export const rowScript = script(ROW);
export const pushOnceScript = script(PUSH_ONCE);
