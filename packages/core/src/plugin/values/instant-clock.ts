import type { CellCast } from './cell-cast.js';
import { epochDay, formatWallTime, fromSeconds, isCanonicalDate, SECONDS_PER_DAY, twoDigits } from './wall-time.js';
import type { Zone } from './zone.js';

/** From one count of seconds to another. */
type Move = (second: number) => number;

function putPair(text: Buffer, at: number, value: number): void {
  text[at] = 0x30 + ((value / 10) | 0);
  text[at + 1] = 0x30 + (value % 10);
}

/** Seconds from 1970. Undefined for a cell that is not plain, or that lies at either end of the calendar. */
function plainSeconds(data: Buffer, start: number, end: number): number | undefined {
  if (!isCanonicalDate(data, start, end, true)) return undefined;
  const year = twoDigits(data, start) * 100 + twoDigits(data, start + 2);
  if (year < 2 || year > 9998) return undefined;
  const inDay = twoDigits(data, start + 11) * 3600 + twoDigits(data, start + 14) * 60 + twoDigits(data, start + 17);
  return epochDay(year, twoDigits(data, start + 5), twoDigits(data, start + 8)) * SECONDS_PER_DAY + inDay;
}

/** Moves a plain cell's time, without parsing it into an object. */
function movedClock(move: Move): (data: Buffer, start: number, end: number) => string | undefined {
  const text = Buffer.alloc(29);
  return (data, start, end) => {
    const second = plainSeconds(data, start, end);
    if (second === undefined) return undefined;
    const day = Math.floor(second / SECONDS_PER_DAY);
    const moved = move(second) - day * SECONDS_PER_DAY;
    const days = Math.floor(moved / SECONDS_PER_DAY);
    for (let at = start; at < end; at++) text[at - start] = data[at];
    const dayOfMonth = twoDigits(data, start + 8) + days;
    if (days === 0 || (dayOfMonth >= 1 && dayOfMonth <= 28)) putPair(text, 8, dayOfMonth);
    else text.write(formatWallTime(fromSeconds((day + days) * SECONDS_PER_DAY, ''), 'date'), 'latin1');
    const seconds = moved - days * SECONDS_PER_DAY;
    putPair(text, 11, (seconds / 3600) | 0);
    putPair(text, 14, ((seconds / 60) | 0) % 60);
    putPair(text, 17, seconds % 60);
    return text.toString('latin1', 0, end - start);
  };
}

/**
 * Gives a cast between instants and wall-clock times a quick way for plain cells that lose nothing. `endOf` may cut a
 * cell short.
 */
export function withClock(
  cast: CellCast,
  from: 'instant' | 'datetime',
  zone: Zone,
  endOf = (_data: Buffer, _start: number, end: number): number => end,
): CellCast {
  const toWall: Move = (second) => second + zone.offsetAt(second);
  const [move, back] = from === 'instant' ? [toWall, zone.instantOf] : [zone.instantOf, toWall];
  const clock = movedClock(move);
  const isLossless = (data: Buffer, start: number, end: number): boolean => {
    const second = plainSeconds(data, start, end);
    return second !== undefined && back(move(second)) === second;
  };
  const { rounds } = cast;
  return {
    ...cast,
    convert(data, start, end) {
      const quick = (!rounds || isLossless(data, start, end)) && clock(data, start, endOf(data, start, end));
      return quick || cast.convert(data, start, end);
    },
    rounds: rounds && ((data, start, end) => !isLossless(data, start, end) && rounds(data, start, end)),
  };
}
