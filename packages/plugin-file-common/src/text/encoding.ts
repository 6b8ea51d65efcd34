import { createRequire } from 'node:module';

type Iconv = typeof import('iconv-lite');

export const isUtf8Name = (encoding: string): boolean => /^utf-?8(mb[34])?$/i.test(encoding);

/** Loaded on first use: most jobs never leave UTF-8. */
const iconv = (): Iconv => createRequire(import.meta.url)('iconv-lite');

export const isKnownEncoding = (encoding: string): boolean => isUtf8Name(encoding) || iconv().encodingExists(encoding);

const NEVER_IN_UTF8 = Buffer.of(0xff);
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Turns text into UTF-8. Bytes that are not valid in `encoding` stay invalid, for whoever counts lines to report. */
export async function* toUtf8(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const library = iconv();
  const decoder = library.getDecoder(encoding as Parameters<Iconv['getDecoder']>[0]);
  const isUtf16 = /^(utf-?16|ucs-?2)/i.test(encoding);
  const replacement = library.encode('\ufffd', encoding, { addBOM: false });
  const canHoldReplacement = library.decode(replacement, encoding) === '\ufffd' && replacement.length > 1;
  let previous: Buffer = Buffer.alloc(0);
  let size = 0;
  let held = '';
  function* encoded(text: string, source: Buffer): Generator<Buffer> {
    const meant = isUtf16 || (canHoldReplacement && Buffer.concat([previous, source]).includes(replacement));
    const invalid = isUtf16 ? text.search(LONE_SURROGATE) : meant ? -1 : text.indexOf('\ufffd');
    yield Buffer.from(invalid < 0 ? text : text.slice(0, invalid));
    if (invalid >= 0) yield NEVER_IN_UTF8;
    previous = source.subarray(-replacement.length);
  }
  for await (const chunk of chunks) {
    size += chunk.length;
    const text = held + decoder.write(chunk);
    held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    yield* encoded(held ? text.slice(0, -1) : text, chunk);
  }
  yield* encoded(held + (decoder.end() ?? ''), Buffer.alloc(0));
  if (isUtf16 && size % 2 === 1) yield NEVER_IN_UTF8;
}

/** As in Java, plain `UTF-16` is written big-endian, after a byte order mark. */
export const needsByteOrderMark = (encoding: string): boolean => /^utf-?16$/i.test(encoding);

/** From UTF-8 to `encoding`. The function gives undefined for text with a character that the encoding lacks. */
export function fromUtf8(encoding: string): (bytes: Buffer) => Buffer | undefined {
  if (isUtf8Name(encoding)) return (bytes) => bytes;
  const library = iconv();
  const name = needsByteOrderMark(encoding) ? 'utf-16be' : encoding;
  return (bytes) => {
    const text = bytes.toString();
    const encoded = library.encode(text, name, { addBOM: false });
    return library.decode(encoded, name, { stripBOM: false }) === text ? encoded : undefined;
  };
}
