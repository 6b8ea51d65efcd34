import { defineHook, option } from '@datax/core/plugin';
import { cue, scriptOptions } from '../script.mjs';

export default defineHook({
  options: option.object(scriptOptions),
  onSuccess: (options, { report, job }) => cue(options, { at: 'onSuccess', written: report.records.written, job }),
  onFailure: (options, { report }) => cue(options, { at: 'onFailure', status: report.status }),
});
