import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-hdfswriter/dist/types/index.d.ts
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
  plan?(options: unknown, source: _$_datax_core_plugin0.SourcePlan, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.WriterPlan<unknown>>;
  prepare?(options: unknown, state: unknown, source: _$_datax_core_plugin0.SourcePlan, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.Prepared<unknown>>;
  open(options: unknown, state: unknown, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.WriteSession>;
  wasCommitted?(options: unknown, state: unknown, receipt: _$_datax_core_plugin0.Receipt, context: _$_datax_core_plugin0.Context): Promise<boolean | undefined>;
  finish?(options: unknown, state: unknown, journal: _$_datax_core_plugin0.FinishJournal, context: _$_datax_core_plugin0.Context): Promise<void>;
  cleanUp?(options: unknown, state: unknown, context: _$_datax_core_plugin0.Context): Promise<void>;
  abort?(options: unknown, state: unknown, context: _$_datax_core_plugin0.Context): Promise<void>;
  readBack?(options: unknown, source: _$_datax_core_plugin0.SourcePlan, context: _$_datax_core_plugin0.Context): Promise<_$_datax_core_plugin0.ReadBack[]>;
};
export {
  _default as default,
};
