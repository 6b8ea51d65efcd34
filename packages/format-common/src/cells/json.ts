import type { ByteWriter, LogicalType } from '@datax/core/plugin';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

function putJsonString(out: ByteWriter, data: Buffer, start: number, end: number): void {
  out.putByte(QUOTE);
  let plain = start;
  for (let at = start; at < end; at++) {
    const byte = data[at];
    if (byte >= 0x20 && byte !== QUOTE && byte !== BACKSLASH) continue;
    out.putBytes(data, plain, at);
    out.putText(JSON.stringify(String.fromCharCode(byte)).slice(1, -1));
    plain = at + 1;
  }
  out.putBytes(data, plain, end);
  out.putByte(QUOTE);
}

/**
 * Prints a cell as a JSON value; a `start` below zero is NULL. Numbers keep every digit, bytes become base64, and
 * dates, NaN and the infinities become strings.
 */
export function putJsonValue(out: ByteWriter, type: LogicalType, data: Buffer, start: number, end: number): void {
  if (start < 0) out.putText('null');
  else if (type === 'boolean') out.putText(data[start] === 0x31 ? 'true' : 'false');
  else if (type === 'bytes') out.putText(`"${data.toString('base64', start, end)}"`);
  else if (type === 'json' || type === 'integer') out.putBytes(data, start, end);
  else if ((type === 'decimal' || type === 'float') && data[end - 1] <= 0x39) out.putBytes(data, start, end);
  else putJsonString(out, data, start, end);
}

/** Prints a cell as the key of a JSON object, which is a string whatever the cell's type. */
export function putJsonKey(out: ByteWriter, type: LogicalType, data: Buffer, start: number, end: number): void {
  if (start < 0) out.putText('"null"');
  else if (type === 'boolean') out.putText(data[start] === 0x31 ? '"true"' : '"false"');
  else putJsonValue(out, type === 'bytes' ? type : 'string', data, start, end);
}
