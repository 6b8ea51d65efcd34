/** Breaks a comment into lines of about 90 characters. */
export const wrap = (text: string): string[] => text.replace(/\s+/g, ' ').match(/\S.{0,89}(?= |$)|\S+/g) ?? [];
