import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DataxError } from '@datax/core/plugin';

const MEGABYTE = 2 ** 20;
/** Redis drops a subscriber that has 32 MB waiting, and sealing adds a third. */
const MOST_MEGABYTES = 20;
/** No JSON text begins with it. */
const COMPRESSED = 'z';

/** A value as the text of one message. Large ones, such as the plan of many like tables, are compressed. */
export function pack(value: unknown): string {
  const json = JSON.stringify(value);
  if (json.length < MEGABYTE) return json;
  const text = COMPRESSED + deflateRawSync(json, { level: 1 }).toString('base64');
  if (text.length <= MOST_MEGABYTES * MEGABYTE) return text;
  throw new DataxError('job', `more than ${MOST_MEGABYTES} MB would have to pass through the queue at once`, {
    fix: 'A dirty row, a printed row or the plan is that large. Run this job without --mode distribute.',
  });
}

export function unpack<Value>(text: string): Value {
  return JSON.parse(text.startsWith(COMPRESSED) ? `${inflateRawSync(Buffer.from(text.slice(1), 'base64'))}` : text);
}
