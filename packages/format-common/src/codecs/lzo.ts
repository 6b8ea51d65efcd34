const END_OF_STREAM_DISTANCE = 0x4000;

/** Decodes one LZO1X block. Every library for it is either GPL or needs a compiler. */
export function decompressLzo(input: Uint8Array, maxBytes: number): Buffer {
  const output = Buffer.allocUnsafe(maxBytes);
  let from = 0;
  let to = 0;
  /** How many literals the last instruction copied, with 4 for "four or more". It selects the meaning of 0 to 15. */
  let lastLiterals = 0;

  while (from < input.length) {
    const first = from === 0;
    const code = input[from++];
    let literals: number;
    if (first && code > 17) literals = code - 17;
    else {
      const isRun = code < 16 && lastLiterals === 0;
      const lengthMask = isRun ? 15 : code < 16 || code >= 64 ? 0 : code >= 32 ? 31 : 7;
      let length = code & lengthMask;
      if (lengthMask > 0 && length === 0) {
        for (length = lengthMask; input[from] === 0; from++) length += 255;
        length += input[from++];
      }
      if (isRun) literals = length + 3;
      else {
        let distance: number;
        literals = code & 3;
        if (code >= 64) {
          length = (code >> 5) + 1;
          distance = (input[from++] << 3) + ((code >> 2) & 7) + 1;
        } else if (code < 16) {
          length = lastLiterals === 4 ? 3 : 2;
          distance = (input[from++] << 2) + (code >> 2) + (lastLiterals === 4 ? 2049 : 1);
        } else {
          const word = input[from] | (input[from + 1] << 8);
          from += 2;
          length += 2;
          literals = word & 3;
          distance = (word >> 2) + (code >= 32 ? 1 : END_OF_STREAM_DISTANCE + ((code & 8) << 11));
          if (code < 32 && distance === END_OF_STREAM_DISTANCE) {
            if (from !== input.length) throw new Error('its end mark is misplaced');
            return output.subarray(0, to);
          }
        }
        if (from > input.length) break;
        if (distance > to || to + length > maxBytes) throw new Error('a match is out of range');
        for (const end = to + length; to < end; to++) output[to] = output[to - distance];
      }
    }
    if (from > input.length || from + literals > input.length) break;
    if (to + literals > maxBytes) throw new Error(`it holds more than ${maxBytes} bytes`);
    for (const end = to + literals; to < end; ) output[to++] = input[from++];
    lastLiterals = Math.min(literals, 4);
  }
  throw new Error('it ends early');
}
