import { DataxError } from '@datax/core/plugin';
import { type Address, parseAddress, sameServer } from './address.js';
import type { HadoopSettings } from './hadoop-settings.js';

type Protocol = 'http' | 'https';

/** Hadoop 3's, then Hadoop 2's. */
const DEFAULT_PORTS: Record<Protocol, number[]> = { http: [9870, 50070], https: [9871, 50470] };
const ANY_HOST = ['0.0.0.0', '[::]'];
const RPC_KEY = 'dfs.namenode.rpc-address';

function addressAt(settings: HadoopSettings, key: string): Address | undefined {
  const value = settings.get(key);
  return value ? parseAddress(value, `hadoopConfig.${key}`) : undefined;
}

/** What follows a `dfs.namenode.*-address` key for each NameNode of a name service. None if there is no such service. */
function nameNodeSuffixes(service: string, settings: HadoopSettings): string[] {
  const nodes = settings.list(`dfs.ha.namenodes.${service}`);
  if (nodes.length > 0) return nodes.map((node) => `.${service}.${node}`);
  const isNamed = settings.list('dfs.nameservices').includes(service) || settings.get(`${RPC_KEY}.${service}`);
  return isNamed ? [`.${service}`] : [];
}

/** The NameNodes of the service that `address` names, or that has a NameNode there. */
function serviceAt(address: Address, settings: HadoopSettings): string[] {
  const named = nameNodeSuffixes(address.host, settings);
  if (named.length > 0 || address.scheme !== 'hdfs') return named;
  const isThere = (suffix: string): boolean => {
    const rpc = addressAt(settings, RPC_KEY + suffix);
    return rpc !== undefined && sameServer(rpc, address);
  };
  const services = settings.list('dfs.nameservices').map((service) => nameNodeSuffixes(service, settings));
  return services.find((suffixes) => suffixes.some(isThere)) ?? [];
}

function protocolsFor({ scheme }: Address, settings: HadoopSettings): Protocol[] {
  if (scheme !== 'hdfs') return [scheme === 'swebhdfs' ? 'https' : 'http'];
  const policy = settings.get('dfs.http.policy')?.toUpperCase();
  if (!policy) return ['http', 'https'];
  return [policy === 'HTTPS_ONLY' ? 'https' : 'http'];
}

function nameNodeUrls(
  suffix: string,
  rpcHost: string | undefined,
  protocols: Protocol[],
  settings: HadoopSettings,
): string[] {
  const stated = protocols.flatMap((protocol) => {
    const web = addressAt(settings, `dfs.namenode.${protocol}-address${suffix}`);
    const host = web && ANY_HOST.includes(web.host) ? rpcHost : web?.host;
    return host ? [`${protocol}://${host}:${web?.port ?? DEFAULT_PORTS[protocol][0]}`] : [];
  });
  if (stated.length > 0) return stated;
  if (rpcHost) return protocols.flatMap((each) => DEFAULT_PORTS[each].map((port) => `${each}://${rpcHost}:${port}`));
  throw new DataxError('job', `The Hadoop settings give no address for the NameNode "${suffix.slice(1)}".`, {
    path: 'hadoopConfig',
    fix: `Add ${RPC_KEY}${suffix}, or set "webhdfs".`,
  });
}

/** The site files' keys for a lone NameNode hold only for the cluster that those files call their own. */
function settingsFor(address: Address, settings: HadoopSettings): HadoopSettings {
  const own = settings.siteDefaultFS;
  const isOwn = !own || (/^hdfs:/i.test(own) && sameServer(parseAddress(own, 'hadoopConfPath'), address));
  return isOwn ? settings : settings.jobOnly();
}

/** Where WebHDFS may answer for `address`, as URLs to which `/webhdfs/v1` is added. */
export function discoverEndpoints(address: Address, settings: HadoopSettings): string[] {
  const suffixes = serviceAt(address, settings);
  if (suffixes.length > 0) {
    const protocols = protocolsFor(address, settings);
    const urls = suffixes.flatMap((suffix) =>
      nameNodeUrls(suffix, addressAt(settings, RPC_KEY + suffix)?.host, protocols, settings),
    );
    return [...new Set(urls)];
  }
  const own = settingsFor(address, settings);
  const protocols = protocolsFor(address, own);
  if (address.scheme !== 'hdfs' && address.port) return [`${protocols[0]}://${address.host}:${address.port}`];
  return nameNodeUrls('', address.host, protocols, own);
}

/** One value of the `webhdfs` option, in the same form. */
export function statedEndpoint(text: string): string {
  const spelled = text
    .trim()
    .replace(/^webhdfs:/i, 'http:')
    .replace(/^swebhdfs:/i, 'https:');
  const whole = spelled.includes('://') ? spelled : `http://${spelled}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new DataxError('job', 'This is not a plain web address.', {
      path: 'webhdfs',
      fix: 'Write it as in http://namenode:9870, with no user, password or query. Give several as a list.',
    });
  }
  return url.origin + url.pathname.replace(/(\/webhdfs\/v1)?\/*$/, '');
}
