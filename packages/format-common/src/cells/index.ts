export { assembleBatches, type ColumnSource } from './assemble.js';
export { gatherCells, spreadAmongNulls } from './bounds.js';
export { parseFloatInto, putDouble, putFloat32 } from './floats.js';
export {
  columnOfHiveType,
  declaredStructure,
  formatHiveType,
  type HiveType,
  hiveTypeOfColumn,
  MAX_NESTING,
  parseHiveType,
} from './hive-type.js';
export { GREGORIAN_START_DAY, hybridToProleptic, prolepticToHybrid } from './hybrid-calendar.js';
export { parseDecimal, parseInt64, putInt64, putInteger, putWords } from './integers.js';
export { putJsonKey, putJsonValue } from './json.js';
export { type JsonTree, jsonLeafParser, nestsDeeper, parseJsonTree } from './json-tree.js';
export { storedCast } from './stored-cast.js';
export { parseDate, parseTime, parseTimestamp, putDate, putTime, putTimestamp } from './temporal.js';
