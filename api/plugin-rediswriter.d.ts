import * as _$_datax_core_plugin0 from "@datax/core/plugin";

// packages/plugin-rediswriter/dist/types/index.d.ts
interface State {
  keepsOffsets: boolean;
}
declare const _default: _$_datax_core_plugin0.Writer<{
  keyPrefix: string | undefined;
  keySuffix: string | undefined;
  expire: number | undefined;
  batchSize: number | undefined;
  address: string;
  port: number | undefined;
  redisMode: "cluster" | "clusterMode" | "sentinel" | "single" | "singleton" | "standalone" | undefined;
  masterName: string | undefined;
  username: string | undefined;
  password: string | undefined;
  sentinelUsername: string | undefined;
  sentinelPassword: string | undefined;
  database: number;
  ssl: boolean | undefined;
  sslCa: string | undefined;
  sslCert: string | undefined;
  sslKey: string | undefined;
  timeout: number;
  waitForReplicas: boolean | undefined;
  writeType: "hash" | "list" | "set" | "string" | "zset" | undefined;
  mode: "hmset" | "hset" | "lpush" | "rpush" | "sadd" | "set" | "zadd" | undefined;
  writeMode: string | {
    type: "hash" | "list" | "set" | "string" | "zset" | undefined;
    mode: "hmset" | "hset" | "lpush" | "rpush" | "sadd" | "set" | "zadd" | undefined;
    valueFieldDelimiter: string | undefined;
  } | undefined;
  keyIndexes: number[] | undefined;
  keyFieldDelimiter: string;
  valueFieldDelimiter: string;
  column: (string | {
    index: number | undefined;
    name: string | undefined;
    type: undefined;
  })[] | undefined;
  expireTime: number | {
    seconds: number | undefined;
    unixtime: number | undefined;
  } | undefined;
  dateFormat: string | undefined;
  nullFormat: string | undefined;
  config: {
    keyPrefix: string | undefined;
    keySuffix: string | undefined;
    expire: number | undefined;
    batchSize: number | undefined;
    colKey: {
      index: number | undefined;
      name: string | undefined;
      type: undefined;
    }[] | undefined;
    strKey: string | undefined;
    colValue: {
      index: number | undefined;
      name: string | undefined;
      type: undefined;
    }[] | undefined;
    colScore: {
      index: number | undefined;
      name: string | undefined;
      type: undefined;
    }[] | undefined;
    valuePrefix: string | undefined;
    valueSuffix: string | undefined;
    valueDelimiter: string | undefined;
    pushType: "lpush" | "overwrite" | "rpush" | undefined;
    hashKey: "dynamic" | "static" | undefined;
    hashFields: string | undefined;
  } | undefined;
  datasource: undefined;
  connection: undefined;
}, State>;
export {
  _default as default,
};
