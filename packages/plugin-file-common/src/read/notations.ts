import {
  type CellCast,
  type Column,
  type ColumnSettings,
  castBetween,
  datePattern,
  formatWallTime,
  isCanonicalDate,
  isPlainNumber,
  parseWallTime,
  plainDecimal,
  textCast,
} from '@datax/core/plugin';

/** One way in which people write the values of a kind. */
export interface Notation {
  /** Its key in `NOTATIONS`, or `=` and a date pattern. A plan stores it. */
  name: string;
  kind: 'number' | 'date' | 'boolean';
  /** The notation that reads some of the same texts as other values. */
  rival?: string;
  /** A quick test for cells that `read` would leave as they are. */
  keeps?(data: Buffer, start: number, end: number): boolean;
  /** The canonical text, or undefined if the text is not in this notation. */
  read(text: string): string | undefined;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const CLOCK = /(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d)(\.\d{1,9})?)? ?([ap]m)?(Z|[+-][\d:]+)?$/i;

const halfWidth = (text: string): string =>
  text.replace(/[\uff08-\uff19]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

/** Codes are no numbers: `007`, `+4912345`, `12E45`, `555 123 456`. */
function numberReader(point: string, group: string): Notation['read'] {
  const groups = `[1-9]\\d{0,2}(?:(?:[${group}'’\u00a0\u202f]\\d{3})+|(?: \\d{3})+(?=[${point}]))`;
  const exponent = `[eE][+-]\\d{1,3}|(?<=[${point}]\\d+)[eE]\\d{1,3}`;
  const shape = new RegExp(`^(-?)(0|[1-9]\\d*|${groups}|(?=[${point}]\\d))(?:[${point}](\\d+))?(${exponent})?$`);
  return (text) => {
    if (/^(NaN|-?Infinity)$/.test(text)) return text;
    const signed = halfWidth(text).replace(/^\u2212(.*)$|^\((.*)\)$|^(.*)-$/, '-$1$2$3');
    const [, sign, whole, fraction, power] = shape.exec(signed) ?? [];
    if (whole === undefined) return undefined;
    const plain = plainDecimal(`${sign}${whole.replace(/\D/g, '')}${fraction ? `.${fraction}` : ''}${power ?? ''}`);
    const number = power ? plain?.replace(/(\.\d*[1-9])0+$|\.0+$/, '$1') : plain;
    // To a float, minus zero is a value of its own.
    return number && text[0] === '-' && number[0] !== '-' ? `-${number}` : number;
  };
}

const pad = (digits: string | number): string => `${digits}`.padStart(2, '0');

const monthNumber = (month: string): number =>
  Number(month) || MONTHS.findIndex((name) => month.length > 2 && name.startsWith(month.toLowerCase())) + 1;

/** Reads dates of these shapes, each with or without a time of day. */
function dateReader(...shapes: RegExp[]): Notation['read'] {
  return (text) => {
    if (text.length > 60) return undefined;
    const [clock = '', hour, minute, second = '00', fraction = '', half, zone = ''] = CLOCK.exec(text) ?? [];
    const day = text.slice(0, text.length - clock.length);
    const { y, m, d } = shapes.map((shape) => shape.exec(day)?.groups).find(Boolean) ?? {};
    if (!y || y === '0000' || (half && (+hour < 1 || +hour > 12))) return undefined;
    const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    const date = `${y}-${pad(monthNumber(m))}-${pad(d)}`;
    const whole = clock ? `${date} ${pad(hours)}:${minute}:${second}${fraction}${zone.toUpperCase()}` : date;
    return parseWallTime(whole) && whole;
  };
}

const CLEAR_DATES = [
  /^(?<y>\d{4})([-/])(?<m>\d\d?)\2(?<d>\d\d?)$/,
  /^(?<y>\d{4})\.(?<m>\d\d)\.(?<d>\d\d)$/,
  /^(?<y>\d{4})年(?<m>\d\d?)月(?<d>\d\d?)日$/,
  /^(?<d>\d\d?)[- ](?<m>[a-z]+)\.?[- ](?<y>\d{4})$/i,
  /^(?<m>[a-z]+)\.? (?<d>\d\d?),? (?<y>\d{4})$/i,
];
const readClearDate = dateReader(...CLEAR_DATES);
const keepsDate: Notation['keeps'] = (data, start, end) => isCanonicalDate(data, start, end, end - start > 10);

const ALL: Notation[] = [
  {
    name: 'point',
    kind: 'number',
    rival: 'comma',
    keeps: (data, start, end) => isPlainNumber(data, start, end, true),
    read: numberReader('.', ','),
  },
  {
    name: 'comma',
    kind: 'number',
    rival: 'point',
    keeps: (data, start, end) => isPlainNumber(data, start, end, false),
    read: numberReader(',', '.'),
  },
  {
    name: 'dayFirst',
    kind: 'date',
    rival: 'monthFirst',
    keeps: keepsDate,
    read: dateReader(...CLEAR_DATES, /^(?<d>\d\d?)([-/.])(?<m>\d\d?)\2(?<y>\d{4})$/),
  },
  {
    name: 'monthFirst',
    kind: 'date',
    rival: 'dayFirst',
    keeps: keepsDate,
    read: dateReader(...CLEAR_DATES, /^(?<m>\d\d?)([-/])(?<d>\d\d?)\2(?<y>\d{4})$/),
  },
  {
    name: 'time',
    kind: 'date',
    read: (text) => (/^\d\d:\d\d:\d\d(\.\d+)?$/.test(text) && parseWallTime(text) ? text : undefined),
  },
  {
    name: 'boolean',
    kind: 'boolean',
    read: (text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() : undefined),
  },
];

function patternNotation(format: string): Notation {
  const pattern = datePattern(format);
  const letters = format.replace(/'[^']*'/g, '');
  const type = !/[HhKk]/.test(letters) ? 'date' : /[yd]/.test(letters) ? 'datetime' : 'time';
  return {
    name: `=${format}`,
    kind: 'date',
    read(text) {
      const time = pattern.parse(text);
      if (!time) return /^y+\W*d/.test(letters) ? undefined : readClearDate(text);
      if (time.offset === undefined) return formatWallTime(time, type);
      const minutes = Math.abs(time.offset) / 60;
      return `${formatWallTime(time, type)}${time.offset < 0 ? '-' : '+'}${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
    },
  };
}

/** The notations that a job allows. Of those that fit a column equally, the first is taken. */
export function notationsFor(options: { dateFormats?: string[]; decimalSeparator?: string }): Notation[] {
  const { dateFormats = [], decimalSeparator } = options;
  const orders = new Set(dateFormats.map((format) => /^d+\W+M|^M+\W+d/.exec(format)?.[0][0]));
  const excluded = [
    decimalSeparator && (decimalSeparator === '.' ? 'comma' : 'point'),
    orders.has('d') !== orders.has('M') && (orders.has('d') ? 'monthFirst' : 'dayFirst'),
  ];
  return [...dateFormats.map(patternNotation), ...ALL.filter(({ name }) => !excluded.includes(name))];
}

/** Whether a text is a number, a date or a boolean in any notation. */
export const kindOfText = (text: string): Notation['kind'] | undefined =>
  ALL.find(({ read }) => read(text.trim()) !== undefined)?.kind;

/** The cast from a notation to `column`. Into a `string`, a text that does not fit is left for the target to judge. */
export function notationCast(name: string, column: Column, settings: ColumnSettings): CellCast {
  const notation = ALL.find((one) => one.name === name) ?? patternNotation(name.slice(1));
  const cast = castBetween({ name: column.name, type: 'string' }, column, settings);
  const rewrite = textCast(`a ${notation.kind}, as the other rows have`, (text) =>
    text.trim() === '' ? null : (notation.read(text.trim()) ?? (cast ? undefined : text)),
  );
  const { keeps } = notation;
  if (!cast) return { ...rewrite, keeps };
  return {
    keeps: keeps && cast.keeps,
    ...(name === 'comma' && { keeps }),
    convert(data, start, end) {
      const text = rewrite.convert(data, start, end);
      return typeof text === 'string' ? cast.convert(Buffer.from(text), 0, text.length) : text;
    },
  };
}
