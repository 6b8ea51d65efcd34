import { isUtf8 } from 'node:buffer';

/** As Java's `split`: groups are not items, and empty items at the end are dropped. */
function javaSplit(text: string, splitter: RegExp): string[] {
  const items: string[] = [];
  let from = 0;
  for (const { index, 0: match } of text.matchAll(splitter)) {
    if (index === 0 && match === '') continue;
    items.push(text.slice(from, index));
    from = index + match.length;
  }
  if (items.length === 0) return [text];
  items.push(text.slice(from));
  while (items.at(-1) === '') items.pop();
  return items;
}

/** Java's `trim`, which leaves wide and no-break spaces. */
function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text[start] <= ' ') start++;
  while (start < end && text[end - 1] <= ' ') end--;
  return text.slice(start, end);
}

/** The members of a set are `trimmed`, and blank ones left out. */
export function splitValue(value: Buffer, splitter: RegExp, trimmed: boolean): Buffer[] {
  const encoding = isUtf8(value) ? 'utf8' : 'latin1';
  const items = javaSplit(value.toString(encoding), splitter);
  return (trimmed ? items.map(trim).filter(Boolean) : items).map((item) => Buffer.from(item, encoding));
}
