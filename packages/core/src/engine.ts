// For @datax/cli and @datax/cluster only. It is not a public interface, and may change in any release.
export type { LogLevel } from './contract/context.js';
export { dataxHome } from './job/home.js';
export { channelCount } from './job/settings.js';
export { parseVariables } from './job/variables.js';
export { type Plan, usableChannels } from './plan/plan.js';
export { describe, failureOf } from './resolve/failure.js';
export { type Inspection, inspectJob, planOnly } from './run/inspect.js';
export type { EngineOptions } from './run/invocation.js';
export { type Preview, previewJob } from './run/preview.js';
export { runJob } from './run/run-job.js';
