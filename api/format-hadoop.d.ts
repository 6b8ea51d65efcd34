import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/format-hadoop/dist/types/ranges.d.ts
type Range = [start: number, end: number];
declare const _default: _$_datax_core_plugin0.Format<Range>;
export {
  _default as default,
};
