// Finds the least and the greatest of a page's values. Each type has a loop of its own: one loop over a comparison
// function takes twice as long, and is compiled anew for each type that it meets.
import { byteExtremes } from '@datax/format-common';
import type { Leaf } from '../schema/shape.js';

/** The positions of the two values, of which there is at least one. Undefined if they have no agreed order. */
export type FindExtremes = (view: DataView, offsets: Int32Array, gap: number) => [number, number] | undefined;

function amongInt32(view: DataView, count: number): [number, number] {
  let least = 0;
  let most = 0;
  for (let at = 4; at < count * 4; at += 4) {
    const value = view.getInt32(at, true);
    most = value > view.getInt32(most, true) ? at : most;
    least = value < view.getInt32(least, true) ? at : least;
  }
  return [least >> 2, most >> 2];
}

function isLessInt64(view: DataView, a: number, b: number): boolean {
  const high = view.getInt32(a + 4, true);
  const other = view.getInt32(b + 4, true);
  const lowIsLess = view.getUint32(a, true) < view.getUint32(b, true);
  return high < other || (high === other && lowIsLess);
}

function amongInt64(view: DataView, count: number): [number, number] {
  let least = 0;
  let most = 0;
  for (let at = 8; at < count * 8; at += 8) {
    most = isLessInt64(view, most, at) ? at : most;
    least = isLessInt64(view, at, least) ? at : least;
  }
  return [least >> 3, most >> 3];
}

export const floatAt = (view: DataView, at: number, width: number): number =>
  width === 8 ? view.getFloat64(at, true) : view.getFloat32(at, true);

function amongFloats(view: DataView, count: number, width: number): [number, number] | undefined {
  let least = 0;
  let most = 0;
  for (let index = 0; index < count; index++) {
    const value = floatAt(view, index * width, width);
    // Engines disagree on where NaN sorts, and would skip rows that match.
    if (Number.isNaN(value)) return undefined;
    most = value > floatAt(view, most * width, width) ? index : most;
    least = value < floatAt(view, least * width, width) ? index : least;
  }
  return [least, most];
}

export function extremesFinder({ element: { type }, column, width }: Leaf): FindExtremes | undefined {
  if (type === 'INT96' || column.unsigned) return undefined;
  if (type === 'INT32') return (view, offsets) => amongInt32(view, offsets.length - 1);
  if (type === 'INT64') return (view, offsets) => amongInt64(view, offsets.length - 1);
  if (column.type === 'float') return (view, offsets) => amongFloats(view, offsets.length - 1, width);
  const signed = column.type === 'decimal';
  return (view, bounds, gap) => byteExtremes({ view, bounds, count: bounds.length - 1, stride: 1, gap, signed });
}
