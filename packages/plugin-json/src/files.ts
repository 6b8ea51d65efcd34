import { DataxError, option } from '@datax/core/plugin';
import {
  detectSignature,
  type FileRange,
  fileContents,
  localFileSystem,
  type ValuesOf,
} from '@datax/plugin-file-common';
import { type ColumnPlan, rowOptions } from './columns.js';
import { isJson, jsonItems, jsonLines, type RowTexts, utf8Text } from './documents.js';

export const fileOptions = {
  path: option.list(option.text(), {
    about: 'Files, directories, or patterns with `*`, `?`, `[a-z]`, `{a,b}` and `**`.',
    required: true,
    example: ['/data/orders/*.json'],
  }),
  singleLine: option.boolean({
    about: 'Each line is a row. If false, the file is one document. By default, the start of each file decides.',
  }),
  ...rowOptions,
  allowEmpty: option.boolean({ about: 'A path that matches no file is not an error.', default: false }),
  compress: option.ignored('The first bytes of each file show its compression.'),
};

export type FileOptions = ValuesOf<typeof fileOptions>;

interface Part {
  /** With a row's number, it says where the row is. */
  label: string;
  rows: AsyncIterable<RowTexts>;
}

/** Reads as far as the second line, and gives all the chunks again. The answer is undefined for one object on one line. */
async function hasLines(
  text: AsyncGenerator<Buffer>,
  limit: number,
): Promise<[boolean | undefined, AsyncIterable<Buffer>]> {
  const seen: Buffer[] = [];
  let start = '';
  let answer: boolean | undefined;
  for (let size = 0; answer === undefined && size <= limit; size += seen[seen.length - 1].length) {
    const { done, value } = await text.next();
    if (done) break;
    seen.push(value);
    start = (start + value.toString('latin1')).trimStart();
    const end = start.indexOf('\n');
    if (start && start[0] !== '{') answer = false;
    else if (end > 0 && end < start.trimEnd().length) answer = isJson(start.slice(0, end));
  }
  async function* again(): AsyncGenerator<Buffer> {
    yield* seen.splice(0);
    yield* text;
  }
  return [start ? answer : true, again()];
}

/** The rows of a file, or of each file in an archive. */
export async function* fileParts(file: FileRange, options: FileOptions, plan: ColumnPlan): AsyncGenerator<Part> {
  const { singleLine, encoding, maxRecordBytes, allowNull } = options;
  const { compress } = await detectSignature(localFileSystem, file);
  if (file.size === 0 && (singleLine === false || plan.rowsPath))
    throw new DataxError('job', `${file.path} is empty, so it is no JSON document`, {
      fix: 'Write it again, or remove it.',
    });
  for await (const { name, chunks } of fileContents(localFileSystem, file, compress)) {
    const text = utf8Text(chunks, encoding);
    try {
      const stated = plan.rowsPath ? false : singleLine;
      const [lines, all] = stated === undefined ? await hasLines(text, maxRecordBytes) : [stated, text];
      // Addax would zip the lists of such a document into rows, so it must not pass for one row.
      const scan = {
        name,
        maxRecordBytes,
        allowNull,
        path: plan.rowsPath,
        cautious: plan.wildcard || singleLine === false,
      };
      yield lines
        ? { label: `${name}, line`, rows: jsonLines(all, scan) }
        : { label: `${name}, row`, rows: jsonItems(all, scan) };
    } finally {
      await text.return(undefined);
    }
  }
}
