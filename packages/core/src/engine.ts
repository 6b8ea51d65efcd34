// For @datax/cli and @datax/cluster only. It is not a public interface, and may change in any release.
export type { LogLevel } from './contract/context.js';
export { dataxHome } from './job/home.js';
export { readJob } from './job/load.js';
export { maskUrls, Secrets } from './job/secrets.js';
export { channelCount, jobSpec } from './job/settings.js';
export { shownUrl } from './job/source.js';
export { parseVariables } from './job/variables.js';
export { findOption, optionFromText, setOption } from './options/flat.js';
export { parseOptions } from './options/parse.js';
export { type Plan, usableChannels } from './plan/plan.js';
export { discoverPlugins } from './plugins/discovery.js';
export { builtInTransformerNames, findPlugin, importPlugin } from './plugins/import.js';
export type { InstalledPlugin } from './plugins/manifest.js';
export { describe, failureOf } from './resolve/failure.js';
export { type Inspection, inspectJob, planOnly } from './run/inspect.js';
export type { EngineOptions } from './run/invocation.js';
export { type Preview, previewJob } from './run/preview.js';
export { runJob } from './run/run-job.js';
