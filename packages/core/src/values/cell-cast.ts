/** Why a cell cannot be cast. The row is dirty. */
export interface CastFailure {
  reason: string;
}

/** Turns the cells of one column into another type. NULL stays NULL and never reaches it. */
export interface CellCast {
  /** A quick test for cells that are right as they are. */
  keeps?(data: Buffer, start: number, end: number): boolean;
  convert(data: Buffer, start: number, end: number): string | Uint8Array | null | CastFailure;
  /** What the run's warning calls the cells that `convert` turned into NULL. */
  nulled?: string;
}

const SHOWN_CHARACTERS = 60;

/** A cast that works on text. Where `convert` gives undefined, the reason is that the value is not `expected`. */
export function textCast(expected: string, convert: (text: string) => string | null | undefined): CellCast {
  return {
    convert(data, start, end) {
      const text = data.toString('utf8', start, end);
      const result = convert(text);
      if (result !== undefined) return result;
      const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}...` : text;
      return { reason: `${JSON.stringify(shown)} is not ${expected}` };
    },
  };
}
