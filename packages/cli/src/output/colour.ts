const CODES = { red: 31, green: 32, yellow: 33, cyan: 36 };

export type Colour = keyof typeof CODES;

/** For standard error. Node's `hasColors` heeds NO_COLOR, and only a terminal has it. */
export const paint = (colour: Colour, text: string): string =>
  process.stderr.hasColors?.() ? `\x1b[${CODES[colour]}m${text}\x1b[39m` : text;
