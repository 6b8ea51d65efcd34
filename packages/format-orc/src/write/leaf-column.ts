import { ByteWriter, type ColumnSettings, isZeroDate } from '@datax/core/plugin';
import {
  columnOfHiveType,
  type DictionaryTrials,
  formatHiveType,
  type HiveType,
  type JsonTree,
  jsonLeafParser,
} from '@datax/format-common';
import { ColumnWriter, type Faults } from './column.js';
import type { Tools } from './kernel.js';
import { BooleanValues, DecimalValues, FloatValues, IntegerValues, TinyintValues } from './numbers.js';
import { BinaryValues, StringValues } from './strings.js';
import { DateValues, TimestampValues } from './temporal.js';
import type { Values } from './values.js';

const SHOWN_BYTES = 60;

function createLeafValues(type: HiveType, tools: Tools, trials?: DictionaryTrials): Values {
  switch (type.kind) {
    case 'boolean':
      return new BooleanValues(tools);
    case 'tinyint':
      return new TinyintValues(tools);
    case 'smallint':
      return new IntegerValues(tools, 16);
    case 'int':
      return new IntegerValues(tools, 32);
    case 'bigint':
      return new IntegerValues(tools, 64);
    case 'float':
      return new FloatValues(tools, 4);
    case 'double':
      return new FloatValues(tools, 8);
    case 'decimal':
      return new DecimalValues(tools, type.precision as number, type.scale as number);
    case 'date':
      return new DateValues(tools);
    case 'timestamp':
    case 'timestamp with local time zone':
      return new TimestampValues(tools);
    case 'binary':
      return new BinaryValues(tools);
    default:
      return new StringValues(tools, type, trials);
  }
}

/** A column of a type that is not nested. */
export class LeafColumn extends ColumnWriter {
  /** Hears of the cells that are being staged. */
  faults!: Faults;
  private parseJson?: ReturnType<typeof jsonLeafParser>;

  constructor(
    type: HiveType,
    tools: Tools,
    private readonly settings: ColumnSettings,
    trials?: DictionaryTrials,
    position?: number,
  ) {
    super(type, createLeafValues(type, tools, trials), tools, [], position);
  }

  stageJson(trees: JsonTree[], faults: Faults): void {
    this.parseJson ??= jsonLeafParser(columnOfHiveType('', this.type), this.settings);
    const out = new ByteWriter(trees.length * 16);
    const bounds = new Int32Array(trees.length * 2).fill(-1);
    for (const [index, tree] of trees.entries()) {
      if (tree === null) continue;
      const cell = typeof tree === 'string' ? this.parseJson(tree, faults.rounded) : undefined;
      if (cell) {
        bounds[index * 2] = out.length;
        out.putBytes(cell);
        bounds[index * 2 + 1] = out.length;
      } else faults.reject(index, this.misfit(typeof tree === 'string' ? tree : 'an array or object'));
    }
    this.faults = faults;
    this.tools.buffers.addCells(this.buffer, out.view(), bounds);
  }

  protected override refuse(data: Buffer, start: number, end: number, row: number): false {
    const { faults } = this;
    const temporal = this.values instanceof DateValues || this.values instanceof TimestampValues;
    if (temporal && isZeroDate(data, start, end)) faults.zeroDate();
    else faults.reject(row, this.misfit(data.toString('utf8', start, Math.min(end, start + SHOWN_BYTES + 1))));
    return false;
  }

  private misfit(text: string): string {
    const shown = Buffer.byteLength(text) > SHOWN_BYTES ? `${text.slice(0, SHOWN_BYTES)}...` : text;
    return `ORC's ${formatHiveType(this.type)} cannot hold ${JSON.stringify(shown)}`;
  }
}
