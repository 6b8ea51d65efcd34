// Drives the format as the file plugins do.
import { readFileSync } from 'node:fs';
import { batchRows, defaultColumnSettings } from '@datax/core/plugin';
import { columnOfHiveType, parseHiveType } from '@datax/format-common';
import orc from '../src/index.js';
import { OrcWriter } from '../src/write/writer.js';

export const settingsOf = (options = {}, timeZone = 'GMT+8') => ({
  name: 'orc',
  columns: { ...defaultColumnSettings, timeZone },
  options,
});

export function schemaOf(rowType) {
  const { names, children } = parseHiveType(rowType);
  return names.map((name, at) => columnOfHiveType(name, children[at]));
}

/** From a path or bytes. `bytesRead` counts what was asked for. */
export function inputFile(source) {
  const bytes = typeof source === 'string' ? readFileSync(source) : source;
  const file = {
    path: 'test.orc',
    size: bytes.length,
    bytesRead: 0,
    async read(offset, length) {
      if (offset < 0 || offset + length > bytes.length) throw new RangeError('read outside the file');
      file.bytesRead += length;
      return bytes.subarray(offset, offset + length);
    },
  };
  return file;
}

/** Rows of text, with bytes as base64. */
export async function readOrc(source, { columns, timeZone } = {}) {
  const file = inputFile(source);
  const settings = settingsOf({}, timeZone);
  const { schema, sections } = await orc.inspect(file, settings);
  const stripes = sections.map(({ section }) => section);
  const rows = [];
  let largestBatch = 0;
  for await (const batch of orc.read(file, stripes, columns ?? [...schema.keys()], settings)) {
    largestBatch = Math.max(largestBatch, batch.data.length);
    for (let row = 0; row < batch.rowCount; row++) {
      rows.push(
        batch.schema.map(
          ({ type }, at) => batch.bytes(row, at)?.toString(type === 'bytes' ? 'base64' : 'utf8') ?? null,
        ),
      );
    }
  }
  return { schema, sections, rows, largestBatch, file };
}

/** Takes rows as `readOrc` gives them, for a row type or a schema. */
export async function writeOrc(type, rows, { compress, stripeBytes } = {}) {
  const schema = typeof type === 'string' ? schemaOf(type) : type;
  const chunks = [];
  const rejects = [];
  const tallies = {};
  const task = {
    reject: (batch, row, reason) => rejects.push([batch.text(row, 0), reason]),
    tally(what, count) {
      tallies[what] = (tallies[what] ?? 0) + count;
    },
  };
  const settings = { ...settingsOf({ compress }), bufferBytes: stripeBytes };
  const writer = new OrcWriter({ write: async (bytes) => chunks.push(bytes) }, schema, settings);
  const cells = rows.map((row) =>
    row.map((cell, at) => (cell && schema[at].type === 'bytes' ? Buffer.from(cell, 'base64') : cell)),
  );
  for await (const batch of batchRows(schema, cells)) await writer.write(batch, task);
  await writer.end();
  return { bytes: Buffer.concat(chunks), rejects, tallies, writer };
}
