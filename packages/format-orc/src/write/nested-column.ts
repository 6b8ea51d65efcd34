import type { Batch } from '@datax/core/plugin';
import { type ColumnBuffer, formatHiveType, type HiveType, type JsonTree, parseJsonTree } from '@datax/format-common';
import { Encoding, StreamKind } from '../layout.js';
import { ColumnWriter, type Faults } from './column.js';
import type { Tools } from './kernel.js';
import { Values } from './values.js';

/** What a nested type stores itself: the lengths of lists and maps, the tags of unions, and nothing for structs. */
class Shapes extends Values {
  constructor(
    tools: Tools,
    private readonly kind: HiveType['kind'],
  ) {
    super(tools, { kind: 'other', width: 8 });
    if (kind !== 'struct') this.addStream(kind === 'uniontype' ? StreamKind.data : StreamKind.length);
  }

  encode({ values }: ColumnBuffer): void {
    const { kind, kernel, streams } = this;
    if (kind === 'uniontype') kernel.putByteRuns(streams[0].out.address, values.address, this.form.width);
    else if (kind !== 'struct') kernel.putIntegers(streams[0].out.address, values.address, false);
  }

  override endStripe() {
    const hasLengths = this.kind === 'array' || this.kind === 'map';
    return { streams: this.streams, encoding: hasLengths ? Encoding.directV2 : Encoding.direct };
  }
}

/** A list, map, struct or union, whose values arrive as JSON. */
export class NestedColumn extends ColumnWriter {
  /** A struct's fields by name. Hive ignores their case. */
  private readonly fields: ReadonlyMap<string, number>;

  constructor(type: HiveType, tools: Tools, children: ColumnWriter[]) {
    super(type, new Shapes(tools, type.kind), tools, children);
    const named = (type.names ?? []).map((name, at) => [name, at] as const);
    this.fields = new Map([...named.map(([name, at]) => [name.toLowerCase(), at] as const), ...named]);
  }

  /** For the root, whose children the caller stages. */
  stageRows(count: number): void {
    this.buffer.levels.put(Buffer.alloc(count, 1));
    this.buffer.count += count;
  }

  stageCells(batch: Batch, position: number, faults: Faults): void {
    const trees = Array.from({ length: batch.rowCount }, (_, row) => {
      const tree = parseJsonTree(batch.text(row, position) ?? 'null');
      if (tree === undefined) faults.reject(row, `the value for ${formatHiveType(this.type)} is not JSON`);
      return tree ?? null;
    });
    this.stageJson(trees, faults);
  }

  stageJson(trees: JsonTree[], faults: Faults): void {
    const flags = new Uint8Array(trees.length);
    const shapes = new Int32Array(trees.length * 2);
    let count = 0;
    const parts = this.children.map(() => ({ trees: [] as JsonTree[], owners: [] as number[] }));
    for (const [index, tree] of trees.entries()) {
      if (tree === null) continue;
      flags[index] = 1;
      const shape = this.split(tree, (child, part) => {
        parts[child].trees.push(part);
        parts[child].owners.push(index);
      });
      if (shape < 0) faults.reject(index, `the JSON does not have the shape of ${formatHiveType(this.type)}`);
      else shapes[2 * count++] = shape;
    }
    this.buffer.levels.put(flags);
    this.buffer.values.put(new Uint8Array(shapes.buffer, 0, count * 8));
    this.buffer.count += count;
    for (const [child, { trees: childTrees, owners }] of parts.entries()) {
      this.children[child].stageJson(childTrees, {
        reject: (index, problem) => faults.reject(owners[index], problem),
        zeroDate: faults.zeroDate,
        rounded: faults.rounded,
      });
    }
  }

  /** Hands each part of a value to its child. Returns its length or tag, or -1 if it is not of this type. */
  private split(tree: NonNullable<JsonTree>, give: (child: number, part: JsonTree) => void): number {
    const { kind } = this.type;
    if (kind === 'array') {
      if (!Array.isArray(tree)) return -1;
      for (const item of tree) give(0, item);
      return tree.length;
    }
    if (!(tree instanceof Map)) return -1;
    if (kind === 'map') {
      const nestedKeys = this.children[0] instanceof NestedColumn;
      for (const [key, value] of tree) {
        give(0, nestedKeys ? (parseJsonTree(key) ?? key) : key);
        give(1, value);
      }
      return tree.size;
    }
    if (kind === 'uniontype') {
      const [tagText, value] = [tree.get('tag'), tree.get('value')];
      const tag = this.children.findIndex((_, at) => `${at}` === tagText);
      if (tag < 0 || value === undefined || tree.size !== 2) return -1;
      give(tag, value);
      return tag;
    }
    const values = new Array<JsonTree | undefined>(this.children.length);
    for (const [name, value] of tree) {
      const field = this.fields.get(name) ?? this.fields.get(name.toLowerCase());
      if (field === undefined || values[field] !== undefined) return -1;
      values[field] = value;
    }
    for (const [field, value] of values.entries()) give(field, value ?? null);
    return 0;
  }
}
