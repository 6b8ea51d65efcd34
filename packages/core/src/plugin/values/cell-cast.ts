import type { Batch } from '../batch/batch.js';
import type { ByteWriter } from '../batch/byte-writer.js';
import { isPlainNumber } from '../number-text.js';

/** Why a cell cannot be cast. The row is dirty. */
export interface CastFailure {
  reason: string;
}

/** Canonical numbers or real dates, with at most `scale` digits after the point and `bytes` in all. */
export interface PlainForm {
  kind: 'number' | 'date' | 'datetime';
  scale: number;
  bytes?: number;
}

/** Turns the cells of one column into another type. NULL stays NULL and never reaches it. */
export interface CellCast {
  /** A quick test for cells that are right as they are. */
  keeps?: {
    (data: Buffer, start: number, end: number): boolean;
    /** A quicker one for a whole column. It is on the function, so that a cast with a stricter `keeps` has none. */
    all?(batch: Batch, column: number): boolean;
    /** Cells of this form all pass, so that WebAssembly can skip them. */
    form?: PlainForm;
  };
  /** A quick way for a cell of which `convert` would only drop the end: where it then ends. Otherwise undefined. */
  shortens?(data: Buffer, start: number, end: number): number | undefined;
  convert: {
    (data: Buffer, start: number, end: number): string | Uint8Array | null | CastFailure;
    /** A quick way for usual cells that lose nothing: it writes the result, or nothing and gives false. */
    into?(out: ByteWriter, data: Buffer, start: number, end: number): boolean;
  };
  /** What the run's warning calls the cells that `convert` turned into NULL. */
  nulled?: string;
  /** Whether a cell that is not kept loses some of its value. `castBatch` counts those. */
  rounds?(data: Buffer, start: number, end: number): boolean;
  /** The name under which they are counted. The default is the column's. */
  label?: string;
}

/** Says of a `keeps` that all cells of a form pass it. */
export const withForm = (keeps: Required<CellCast>['keeps'], form: PlainForm | undefined): CellCast['keeps'] =>
  Object.assign(keeps, { form });

/** The `keeps` of a cast to integers or, with `fraction`, to decimals. */
export const keepsNumbers = (fraction: boolean): CellCast['keeps'] =>
  withForm((data, start, end) => isPlainNumber(data, start, end, fraction), {
    kind: 'number',
    scale: fraction ? 32 : 0,
  });

const SHOWN_CHARACTERS = 60;

/** A value as a reason quotes it. */
export const shownText = (text: string): string =>
  JSON.stringify(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}...` : text);

/** A cast that works on text. Where `convert` gives undefined, the reason is that the value is not `expected`. */
export function textCast(expected: string, convert: (text: string) => string | null | undefined): CellCast {
  return {
    convert(data, start, end) {
      const text = data.toString('utf8', start, end);
      const result = convert(text);
      if (result !== undefined) return result;
      return { reason: `${shownText(text)} is not ${expected}` };
    },
  };
}
