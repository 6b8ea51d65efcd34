import { textCast } from '@datax/core/plugin';

/** Lets only valid JSON through, unchanged. */
export const jsonCheck = textCast('JSON', (text) => {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return undefined;
  }
});
