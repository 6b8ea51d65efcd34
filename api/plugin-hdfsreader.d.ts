import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-hdfsreader/dist/types/index.d.ts
declare const _default: {
  options: _$_datax_core_plugin0.OptionSpec<unknown>;
  validate?(options: unknown, columns: _$_datax_core_plugin0.ColumnSettings): _$_datax_core_plugin0.Finding[];
  check?(options: unknown, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.Finding[]>;
  preHandler?(job: _$_datax_core_plugin0.JsonObject, context: _$_datax_core_plugin0.Context): Promise<void>;
  postHandler?(job: _$_datax_core_plugin0.JsonObject, context: _$_datax_core_plugin0.Context): Promise<void>;
  forCopy?(request: _$_datax_core_plugin0.CopyRequest, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.CopySide>;
  xmlParams: Record<string, _$_datax_core_plugin0.OptionSpec>;
  fromXml: (params: Record<string, string>) => _$_datax_core_plugin0.JsonObject;
  browse?(parameter: _$_datax_core_plugin0.JsonObject, table: string | undefined, context: _$_datax_core_plugin0.Context): Promise<string[]>;
  plan(options: unknown, hint: _$_datax_core_plugin0.PlanHint, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.ReaderPlan<unknown, unknown>>;
  checkResume?(options: unknown, plan: _$_datax_core_plugin0.ReaderPlan<unknown, unknown>, context: _$_datax_core_plugin0.Context): Promise<void>;
  hold?(options: unknown, shared: unknown, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.Held | undefined>;
  open(options: unknown, shared: unknown, context: _$_datax_core_plugin0.Context, token?: _$_datax_core_plugin0.Json): Promise<_$_datax_core_plugin0.ReadSession<unknown>>;
  finish?(options: unknown, shared: unknown, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.Json | undefined>;
};
export {
  _default as default,
};
