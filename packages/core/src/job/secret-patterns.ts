// What looks like a secret in a text, when nothing says that it is one.

export const MASK = '******';

const SECRET_IN_URL = /([?&;][\w.]*(?:password|pwd|token|secret)=)([^&;\s"']+)|(:\/\/[^/\s:@]*:)([^/\s]+)(?=@)/gi;

/** A job's key is made with this, so what it matches must never change. */
export function maskUrls(text: string): string {
  return text.replace(
    SECRET_IN_URL,
    (_, parameter?: string, _value?: string, user?: string) => (parameter ?? user) + MASK,
  );
}

const NAME = '(?:passw(?:or)?d|pwd|secret|token|credentials|(?:access|secret|private|api|encryption)_?key)';
const KEY_NAME = String.raw`[\w.]{0,64}(?:key|salt|pass|pw|${NAME})`;
const LEADS = [
  String.raw`\bidentified\s+(?:(?:with|via)\s+\S+\s+)?(?:by|as|using)(?:\s+password)?`,
  String.raw`'\s+replace(?=\s+')`,
  String.raw`\bpassword\s+for\s+\S+\s*=`,
  String.raw`${NAME}(?:['"\x60]?\s*:?=>?|\s*\(|\s+to\b|(?=\s))`,
  String.raw`(?:@|\b(?:set|pragma)\s+(?:session\s+|local\s+)?)${KEY_NAME}\s*(?::?=|to\b)`,
  String.raw`\bset_config\s*\(\s*'${KEY_NAME}'\s*,`,
  String.raw`\b(?:(?:aes_|des_|pgp_sym_)?(?:en|de)crypt\w*|hmac)\s*\((?:[^,()']|'[^']*'|\([^()]*\)){1,200},`,
  String.raw`\bcrypt\s*\(`,
  String.raw`\bas\s+\w+\s+key\b`,
];
/** With the comments, and the calls such as `UNHEX(`, that may stand before the secret. */
const LEAD = String.raw`(?:${LEADS.join('|')})\s*(?:/\*[^*]{0,200}\*/\s*)?(?:(?:password|unhex|sha\d?|md5|decode)\s*\(\s*){0,3}`;

/** Each with the quote that it needs. They take milliseconds to compile, and most texts have no quote. */
const QUOTED = new Map([
  [new RegExp(String.raw`(${LEAD}(?:[ENX]|U&|_\w+)?'(?!'\*))((?:[^'\\]|''|\\.)+)`, 'gis'), "'"],
  [new RegExp(String.raw`(${LEAD}")((?:[^"\\]|""|\\.)+)`, 'gis'), '"'],
  [new RegExp(String.raw`(${LEAD}\$\w*\$)((?:(?!\$\w*\$(?!\w)).)+)`, 'gis'), '$'],
]);

/** Each has two groups: what leads up to the secret, and the secret. One that a message cut off runs to its end. */
const PATTERNS = [
  // As in the connection text of dblink.
  /((?:\s|')password\s*=\s*'')([^']+)/gi,
  /((?:\s|')password=|\b(?:host|user|dbname)\s*=\s*[^\s']+\s+password\s*=\s*)([^\s'"$]+)/gi,
  ...QUOTED.keys(),
  /(\bidentified\s+by\s+)(?!(?:password|random)\b)([\w#]+)(?![\w#'&(])/gi,
  // A URL whose password holds a `/`, or that was taken for a path. Digits and a `/` after the colon are a port.
  /([a-z]{2}:\/{1,2}[^/\s:@]*:)(?!\d+\/)(\S{1,500})(?=@)/gi,
  /([?&;][\w.]*(?:password|pwd|token|secret)=)([^&;\s"']+)/gi,
];

const mayMatch =
  (text: string) =>
  (pattern: RegExp): boolean =>
    text.includes(QUOTED.get(pattern) ?? '');

/** Masks the passwords and keys in SQL statements and URLs. */
export const maskPatterns = (text: string): string =>
  PATTERNS.filter(mayMatch(text)).reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), maskUrls(text));

/** The secrets that `maskPatterns` hides, as written and as a server would read them. */
export function findSecrets(text: string): { inUrls: string[]; inStatements: string[] } {
  // A job may list thousands of names, and every pattern needs more than one word.
  if (/^\w*$/.test(text)) return { inUrls: [], inStatements: [] };
  const found = (patterns: RegExp[]): string[] =>
    patterns
      .filter(mayMatch(text))
      .flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match[2] ?? match[4]));
  const decode = (value: string): string =>
    new URLSearchParams(`value=${value.replaceAll('+', '%2B')}`).get('value') ?? '';
  const unquote = (value: string): string => value.replace(/\\(.)|(['"])\2/gs, '$1$2');
  return {
    inUrls: found([SECRET_IN_URL, ...PATTERNS.slice(-2)]).flatMap((value) => [value, decode(value)]),
    inStatements: found(PATTERNS.slice(0, -2))
      .filter((value) => !/^\$\{[\w:]+\}$/.test(value))
      .flatMap((value) => [value, unquote(value)]),
  };
}
