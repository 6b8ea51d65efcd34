import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-streamreader/dist/types/index.d.ts
type Slice = {
  rows: number;
  seed: number;
} | {
  fields: number;
};
declare const _default: _$_datax_core_plugin0.Reader<{
  column: {
    type: "bool" | "bytes" | "date" | "double" | "long" | "string";
    value: string | undefined;
    random: string | undefined;
    dateFormat: string | undefined;
    name: string | undefined;
  }[] | undefined;
  sliceRecordCount: number | undefined;
  stdin: {
    fieldDelimiter: string;
    encoding: string;
    nullFormat: string | undefined;
  } | undefined;
}, Slice, undefined>;
export {
  _default as default,
};
