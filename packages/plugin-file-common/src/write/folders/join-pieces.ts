import { randomBytes } from 'node:crypto';
import type { InputFile } from '@datax/core/plugin';
import { mapConcurrently } from '../../concurrent.js';
import { isText } from '../../read/settings.js';
import type { Committer, StagedFile } from '../committer.js';
import { formatWriter, type Output } from '../file-output.js';
import { copyRows, joinText } from '../join.js';
import { fileLimit, type Target } from '../settings.js';
import type { FolderState, TableState } from '../state.js';
import { tableTarget } from '../tables.js';
import { preamble } from '../text-lines.js';
import { loadPieces, type Piece } from './bundle.js';
import { placeFile } from './places.js';

/** The most that is read from bundles at a time. */
const WINDOW_BYTES = 16 << 20;
/** Joined files are numbered apart from those that slices wrote. */
const FIRST_SERIAL = 0x800000;
/** A file of many stripes or row groups with fewer rows than this would be large and slow to read. */
const FEW_ROWS = 1000;
const MANY_PIECES = 8;

/** The pieces of one folder or, once they are shared out, of one file. */
export interface FolderPieces {
  table: TableState;
  folder: string;
  pieces: Piece[];
}

/** Cuts a list into runs that weigh at most `limit`, or have one item. */
function runsOf<Item>(items: readonly Item[], limit: number, weigh: (item: Item) => number): Item[][] {
  const runs: Item[][] = [];
  let room = -1;
  for (const item of items) {
    if (weigh(item) > room) room = runs.push([]) && limit;
    runs[runs.length - 1].push(item);
    room -= weigh(item);
  }
  return runs;
}

const windowBytes = ({ context }: Target): number => Math.min(WINDOW_BYTES, context.bufferBytes ?? Infinity);
const loadedBytes = ({ size, summarySize }: Piece): number => size + summarySize;
const totalBytes = ({ pieces }: FolderPieces): number => pieces.reduce((sum, piece) => sum + loadedBytes(piece), 0);

async function joinFile(
  target: Target,
  { table, pieces }: FolderPieces,
  loaded: Map<Piece, Buffer> | undefined,
  output: Output,
): Promise<void> {
  const { system, settings, context } = target;
  async function* each(): AsyncGenerator<[Piece, Buffer, Buffer]> {
    for (const run of runsOf(pieces, windowBytes(target), loadedBytes)) {
      context.signal.throwIfAborted();
      const found = loaded ?? (await loadPieces(system, run));
      for (const piece of run) {
        const bytes = found.get(piece) as Buffer;
        yield [piece, bytes.subarray(0, piece.size), bytes.subarray(piece.size)];
      }
    }
  }
  if (isText(settings.format)) {
    async function* text(): AsyncGenerator<Buffer> {
      for await (const [, bytes] of each()) yield bytes;
    }
    return joinText(settings, table.schema, pieces.length > 0 ? text() : undefined, output);
  }
  const writer = await formatWriter(target, output, table.schema);
  const mayEncodeAgain = pieces.length >= MANY_PIECES && !settings.parquetSchema;
  for await (const [{ bundle, rows }, bytes, summary] of each()) {
    const read: InputFile['read'] = async (offset, length) => bytes.subarray(offset, offset + length);
    const file = { path: bundle, size: bytes.length, read };
    if (writer.append && !(mayEncodeAgain && rows < FEW_ROWS)) await writer.append(file, summary);
    else await copyRows(target, file, writer, table.schema);
  }
  await writer.end();
}

/** Makes hidden files of up to `maxFileBytes` from the pieces of each folder. A folder with none gets an empty file. */
export async function joinPieces(
  committer: Committer,
  target: Target,
  state: FolderState,
  folders: readonly FolderPieces[],
): Promise<StagedFile[]> {
  // An earlier attempt may have left files.
  const fileId = randomBytes(8).toString('hex');
  let serial = FIRST_SERIAL;
  const files = folders.flatMap((folder) => {
    const { settings } = tableTarget(target, folder.table);
    const limit = fileLimit(settings) - (isText(settings.format) ? preamble(settings, folder.table.schema).length : 0);
    const runs = folder.pieces.length > 0 ? runsOf(folder.pieces, limit, ({ size }) => size) : [[]];
    return runs.map((pieces) => ({ ...folder, pieces, slice: pieces[0]?.slice ?? 0, serial: serial++ }));
  });
  const staged: StagedFile[][] = [];
  // Small files are made side by side, from pieces that mostly lie next to each other.
  for (const window of runsOf(files, windowBytes(target), totalBytes)) {
    const pieces = window.flatMap((file) => file.pieces);
    const loaded = window.length > 1 ? await loadPieces(target.system, pieces) : undefined;
    staged.push(
      await mapConcurrently(window, async (file) => {
        const place = placeFile(target, state, file.table, file, fileId);
        const fill = (output: Output): Promise<void> => joinFile(tableTarget(target, file.table), file, loaded, output);
        return { ...place, ...(await committer.stage(target, state, place, fill)) };
      }),
    );
  }
  return staged.flat();
}
