import { isJsonObject, type Json } from '../contract/json.js';

export const MASK = '******';

const SECRET_NAME = /passw(or)?d|pwd$|(?<!by)pass$|access_?key$|secret|token$/i;
const SECRET_IN_URL = /([?&;][\w.]*(?:password|pwd|token|secret)=)([^&;\s"']+)|(:\/\/[^/\s:@]*:)([^/\s]+)(?=@)/gi;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

export function maskUrls(text: string): string {
  return text.replace(
    SECRET_IN_URL,
    (_, parameter?: string, _value?: string, user?: string) => (parameter ?? user) + MASK,
  );
}

/** The secrets of one job, and their removal from anything that is shown or stored. */
export class Secrets {
  private readonly values = new Set<string>();
  private pattern?: RegExp;

  add(value: string): void {
    // Masking a shorter one everywhere would garble messages, and so give it away.
    if (value.length < 4) return;
    this.values.add(value).add(encodeURIComponent(value.toWellFormed())).add(JSON.stringify(value).slice(1, -1));
    this.pattern = undefined;
  }

  /** Takes in what looks like a secret by its key, or by its place in a URL. */
  gather(value: Json | undefined, key = ''): void {
    if (Array.isArray(value)) for (const item of value) this.gather(item, key);
    else if (isJsonObject(value)) for (const [name, item] of Object.entries(value)) this.gather(item, name);
    else if (typeof value === 'string' || typeof value === 'number') {
      if (isSecretName(key)) this.add(`${value}`);
      for (const match of `${value}`.matchAll(SECRET_IN_URL)) {
        const encoded = match[2] ?? match[4];
        this.add(encoded);
        this.add(new URLSearchParams(`value=${encoded.replaceAll('+', '%2B')}`).get('value') ?? '');
      }
    }
  }

  mask(text: string): string {
    if (this.values.size === 0) return maskUrls(text);
    const escaped = (value: string): string => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    this.pattern ??= new RegExp(
      [...this.values]
        .sort((a, b) => b.length - a.length)
        // A short one, such as "test", is also a part of many innocent words.
        .map((value) => (value.length < 8 ? `(?<![\\w-])${escaped(value)}(?![\\w-])` : escaped(value)))
        .join('|'),
      'g',
    );
    return maskUrls(text.replace(this.pattern, MASK));
  }

  maskJson(value: Json | undefined, key = ''): Json {
    if (Array.isArray(value)) return value.map((item) => this.maskJson(item, key));
    if (isJsonObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, this.maskJson(item, name)]));
    }
    if (value === undefined || value === null || typeof value === 'boolean') return value ?? null;
    if (isSecretName(key) || this.values.has(`${value}`)) return MASK;
    return typeof value === 'string' ? this.mask(value) : value;
  }
}
