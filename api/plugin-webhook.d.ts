import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-webhook/dist/types/index.d.ts
declare const _default: _$_datax_core_plugin0.Hook<{
  url: string;
  on: ("failure" | "success")[];
  format: "dingtalk" | "feishu" | "report" | "slack" | "wecom";
  label: string | undefined;
  headers: Record<string, string> | undefined;
  timeout: number;
  retries: number;
  required: boolean;
}>;
export {
  _default as default,
};
