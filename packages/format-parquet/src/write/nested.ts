// Takes the cells of a list, map or struct apart, into the levels and values of its leaves.
import type { Batch, ColumnSettings } from '@datax/core/plugin';
import { type JsonTree, jsonLeafParser, parseJsonTree } from '@datax/format-common';
import type { Shape } from '../schema/shape.js';
import type { Mishap } from './encoders.js';
import { type PageBuffer, REQUIRED, type Report } from './page-buffer.js';

type Shredder = (value: JsonTree, repetition: number, report: (mishap: Mishap) => void) => void;

const ROUNDED: Mishap = { kind: 'rounded', text: '' };
const NOT_JSON: Mishap = { kind: 'refused', text: 'is not JSON' };

function createShredder(shape: Shape, pages: PageBuffer[], settings: ColumnSettings): Shredder {
  const own = shape.leaves.map(({ index }) => pages[index]);
  const refusal = (what: string): Mishap => ({ kind: 'refused', text: `has a value for ${shape.name} that ${what}` });
  const stopAt = (repetition: number, definition: number): void => {
    for (const page of own) page.addLevels(repetition, definition);
  };
  const addNull: Shredder = (_value, repetition, report) =>
    shape.optional ? stopAt(repetition, shape.definition - 1) : report(refusal(REQUIRED.text));
  const inner = (part: Shape): Shredder => createShredder(part, pages, settings);

  let add: Shredder;
  if (shape.kind === 'leaf') {
    const [page] = own;
    const parse = jsonLeafParser(page.leaf.column, settings);
    add = (value, repetition, report) => {
      const cell = typeof value === 'string' ? parse(value, () => report(ROUNDED)) : undefined;
      if (!cell) return report(refusal(`is not of the type ${page.leaf.column.type}`));
      const mishap = page.addValue(cell);
      if (mishap) report(mishap.kind === 'refused' ? refusal(mishap.text) : mishap);
      if (mishap?.kind === 'nulled') addNull(null, repetition, report);
      else page.addLevels(repetition, shape.definition);
    };
  } else if (shape.kind === 'struct') {
    const fields = shape.fields.map(inner);
    const names = shape.fields.map(({ name }) => name);
    add = (value, repetition, report) => {
      if (!(value instanceof Map)) return report(refusal('is not an object'));
      const stranger = [...value.keys()].find((key) => !names.includes(key));
      if (stranger !== undefined) return report(refusal(`has the unknown field ${JSON.stringify(stranger)}`));
      for (const [at, field] of fields.entries()) field(value.get(names[at]) ?? null, repetition, report);
    };
  } else {
    const addKey = shape.kind === 'map' ? inner(shape.key) : undefined;
    const addItem = inner(shape.kind === 'map' ? shape.value : shape.element);
    const keyIsJson = shape.kind === 'map' && shape.key.kind !== 'leaf';
    add = (value, repetition, report) => {
      if (typeof value === 'string' || value === null || Array.isArray(value) === (shape.kind === 'map')) {
        return report(refusal(addKey ? 'is not an object' : 'is not an array'));
      }
      let level = repetition;
      for (const [key, item] of value.entries()) {
        addKey?.(keyIsJson ? (parseJsonTree(`${key}`) ?? null) : `${key}`, level, report);
        addItem(item, level, report);
        level = shape.repetition;
      }
      if (level === repetition) stopAt(repetition, shape.definition);
    };
  }
  return (value, repetition, report) => (value === null ? addNull : add)(value, repetition, report);
}

/** Adds one column of a batch to `pages`, which are by leaf. After a refusal they must be rewound. */
export function nestedWriter(
  shape: Shape,
  column: number,
  pages: PageBuffer[],
  settings: ColumnSettings,
  report: Report,
): (batch: Batch) => void {
  const shred = createShredder(shape, pages, settings);
  return (batch) => {
    for (let row = 0; row < batch.rowCount; row++) {
      const value = parseJsonTree(batch.text(row, column) ?? 'null');
      if (value === undefined) report(row, NOT_JSON);
      else shred(value, 0, (mishap) => report(row, mishap));
    }
  };
}
