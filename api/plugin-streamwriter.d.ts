import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-streamwriter/dist/types/index.d.ts
interface State {
  file?: string;
}
declare const _default: _$_datax_core_plugin0.Writer<{
  print: boolean;
  fieldDelimiter: string;
  nullFormat: string;
  prefix: string | undefined;
  path: string | undefined;
  fileName: string | undefined;
  recordNumBeforeSleep: number;
  sleepTime: number;
  outputEncoding: string;
  encoding: undefined;
}, State>;
export {
  _default as default,
};
