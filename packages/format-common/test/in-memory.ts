// Drives a format plugin on bytes in memory.
import { batchRows, defaultColumnSettings } from '@datax/core/plugin';

export function settingsOf({ name = 'parquet', timeZone = 'UTC', bufferBytes, ...options } = {}) {
  return { name, columns: { ...defaultColumnSettings, timeZone }, options, bufferBytes };
}

/** `requests` lists the length of each read. */
export function inputOf(bytes) {
  const requests = [];
  async function read(offset, length) {
    if (offset < 0 || length < 0 || offset + length > bytes.length) throw new RangeError('read outside the file');
    requests.push(length);
    return bytes.subarray(offset, offset + length);
  }
  return { path: 'memory', size: bytes.length, read, requests };
}

/** Every row as text, with bytes in hexadecimal. `only` picks columns by position. */
export async function readAll(format, bytes, { only, ...options } = {}) {
  const [file, settings] = [inputOf(bytes), settingsOf(options)];
  const { schema, sections } = await format.inspect(file, settings);
  const rows = [];
  for (const { section } of sections) {
    const stored = JSON.parse(JSON.stringify(section));
    for await (const batch of format.read(file, [stored], only ?? [...schema.keys()], settings)) {
      const cell = (row, at, type) => batch.bytes(row, at)?.toString(type === 'bytes' ? 'hex' : 'utf8') ?? null;
      for (let row = 0; row < batch.rowCount; row++) rows.push(batch.schema.map(({ type }, at) => cell(row, at, type)));
    }
  }
  return { schema, sections, rows, requests: file.requests };
}

/** `singly` hands over one row at a time. */
export async function writeAll(format, schema, rows, { singly = false, ...options } = {}) {
  const [pieces, rejects, tallies] = [[], [], {}];
  const task = {
    signal: new AbortController().signal,
    reject: (_batch, _row, reason) => rejects.push(reason),
    tally(what, count) {
      tallies[what] = (tallies[what] ?? 0) + count;
    },
  };
  const writer = format.createWriter({ write: async (bytes) => void pieces.push(bytes) }, schema, settingsOf(options));
  for (const some of singly ? rows.map((row) => [row]) : [rows]) {
    for await (const batch of batchRows(schema, some)) await writer.write(batch, task);
  }
  await writer.end();
  return { bytes: Buffer.concat(pieces), rejects, tallies };
}
