import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/format-orc/dist/types/index.d.ts
declare const _default: _$_datax_core_plugin0.Format<number>;
export {
  _default as default,
};
