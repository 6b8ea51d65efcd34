/** Spells out control characters other than tab and newline, so that data cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export const oneLine = (text: string): string => printable(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');

/** A table's name without the SQL quotes around it. */
export const unquoted = (name: string): string => name.replace(/^([`"])([^`"]+)\1$/, '$2');
