import { Report } from "@datax/core";
import { EngineOptions, ExecutorLog } from "@datax/core/engine";
import { JsonObject } from "@datax/core/plugin";

// packages/cluster/dist/types/submit/run-on-cluster.d.ts
interface ClusterOptions {
  queue: string;
  key?: string;
  sharedPaths?: boolean;
  waitSeconds?: number;
}
declare function runOnCluster(job: string | JsonObject, cluster: ClusterOptions, options?: EngineOptions): Promise<Report>;
interface WorkerOptions {
  queue: string;
  key?: string;
  channels?: number;
  lockSeconds?: number;
  home?: string;
  log?: ExecutorLog;
}
interface WorkerTotals {
  channels: number;
  slices: {
    running: number;
    done: number;
    failed: number;
  };
  records: {
    read: number;
    written: number;
    rejected: number;
  };
  bytes: number;
}
interface RunningWorker {
  readonly totals: WorkerTotals;
  drain(): Promise<void>;
}
declare function startWorker(options: WorkerOptions): Promise<RunningWorker>;
export {
  type ClusterOptions,
  type RunningWorker,
  type WorkerOptions,
  type WorkerTotals,
  runOnCluster,
  startWorker,
};
