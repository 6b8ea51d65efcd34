export interface NamePart {
  /** Without its quotes. */
  text: string;
  quoted: boolean;
}

const PART = /\s*(?:"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|\[([^\]]+)\]|([\w$\u0080-\uffff]+))\s*(\.|$)/y;

/** Splits `shop."Order Lines"` at its dots, with `"`, backticks or brackets as quotes. Undefined if it is no name. */
export function parseName(written: string): NamePart[] | undefined {
  const parts: NamePart[] = [];
  PART.lastIndex = 0;
  for (let match = PART.exec(written); match; match = PART.exec(written)) {
    const [, doubleQuoted, backticked, bracketed, bare, separator] = match;
    const text = doubleQuoted?.replaceAll('""', '"') ?? backticked?.replaceAll('``', '`') ?? bracketed ?? bare;
    parts.push({ text, quoted: bare === undefined });
    if (!separator) return parts;
  }
  return undefined;
}
