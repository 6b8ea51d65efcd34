// What src/columns/heap.ts calls. Every kernel that has a heap exports these.
import { Bytes } from './bytes';

export function newBytes(): Bytes {
  return new Bytes();
}

export function freeBytes(bytes: Bytes): void {
  heap.free(bytes.start);
  heap.free(changetype<usize>(bytes));
}

export function startOf(bytes: Bytes): usize {
  return bytes.start;
}

export function lengthOf(bytes: Bytes): usize {
  return bytes.length;
}

export function setLength(bytes: Bytes, length: usize): void {
  bytes.length = length;
}

export function reserve(bytes: Bytes, count: usize): usize {
  return bytes.reserve(count);
}

export function shift(bytes: Bytes, count: usize): void {
  bytes.shift(count);
}
