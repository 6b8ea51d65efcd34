// The other implementations that make our input and read our output.
import { join } from 'node:path';
import { HADOOP_CLIENT, runJava } from '../../../test/services/java.js';

const alone = (artifact) => ({ artifact, exclude: ['*:*'] });

const APACHE_ORC = [
  'org.apache.orc:orc-core:2.1.3',
  'org.apache.hive:hive-storage-api:2.8.1',
  'com.google.protobuf:protobuf-java:3.25.5',
  'com.google.code.gson:gson:2.11.0',
  ...HADOOP_CLIENT,
];

/** See ApacheOrc.java. A request with a `type` writes, and any other reads. Resolves to what was read. */
export async function apacheOrc(requests) {
  const input = JSON.stringify(requests);
  return JSON.parse(await runJava(join(import.meta.dirname, 'ApacheOrc.java'), APACHE_ORC, [], { input }));
}

/** See OldHive.java. Resolves to the rows that were read. */
export async function oldHive(version, args) {
  const artifacts = [
    alone(`org.apache.hive:hive-exec:${version}`),
    { artifact: 'org.apache.hadoop:hadoop-common:2.7.7', exclude: ['org.apache.curator:*', 'org.mortbay.jetty:*'] },
    alone('org.apache.hadoop:hadoop-mapreduce-client-core:2.7.7'),
  ];
  const printed = await runJava(join(import.meta.dirname, 'OldHive.java'), artifacts, args);
  return printed.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}
