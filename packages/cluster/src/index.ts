export { type ClusterOptions, runOnCluster } from './submit/run-on-cluster.js';
export { type RunningWorker, startWorker, type WorkerOptions, type WorkerTotals } from './work/worker.js';
