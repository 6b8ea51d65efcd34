import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-txtfilewriter/dist/types/index.d.ts
declare const _default: _$_datax_core_plugin0.Writer<unknown, unknown>;
export {
  _default as default,
};
