import type { S3Client } from '@aws-sdk/client-s3';
import { DataxError, isDataxError, messageOf } from '@datax/core/plugin';
import { type Connection, endpointFromEnvironment, parseEndpoint } from './connection.js';
import { sdk } from './sdk.js';

/** As in `s3.eu-west-1.amazonaws.com` and `oss-cn-hangzhou-internal.aliyuncs.com`. */
const REGION_IN_HOST =
  /[.-]([a-z]{2}(?:-[a-z]+)+-\d+)\.(?:vpce\.)?amazonaws\.com|\boss-([a-z\d-]+?)(?:-internal)?\.aliyuncs\.com/;

export function createClient(connection: Connection): { client: S3Client; isAmazon: boolean } {
  const { accessId, accessKey = '', sessionToken, timeout = 60_000 } = connection;
  const given = connection.endpoint ?? endpointFromEnvironment();
  const endpoint = given === undefined ? undefined : parseEndpoint(given);
  if (given && !endpoint)
    throw new DataxError('job', 'AWS_ENDPOINT_URL is not an HTTP address', {
      fix: 'Write it as in https://host:9000.',
    });
  const [, amazonRegion, ossRegion] = REGION_IN_HOST.exec(endpoint?.hostname ?? '') ?? [];
  const { env } = process;
  // The warning is about later releases of the SDK, which we do not install.
  env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const client = new sdk.S3Client({
    endpoint: endpoint?.href,
    region: connection.region ?? amazonRegion ?? ossRegion ?? (env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1'),
    followRegionRedirects: !endpoint,
    forcePathStyle: connection.pathStyleAccessEnabled,
    credentials: accessId ? { accessKeyId: accessId, secretAccessKey: accessKey, sessionToken } : undefined,
    // The mode `auto`, which a profile may set, would ask the instance metadata service.
    defaultsMode: 'standard',
    // Many compatible stores refuse the newer checksums. The signature covers a hash of each body.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // With `Expect: 100-continue`, each part would open a connection of its own.
    expectContinueHeader: false,
    requestHandler: { connectionTimeout: Math.min(timeout, 10_000), socketTimeout: timeout },
  });
  return { client, isAmazon: !endpoint || /\.amazonaws\.com(\.cn)?$/.test(endpoint.hostname) };
}

interface SdkError extends NodeJS.ErrnoException {
  $metadata?: { httpStatusCode?: number };
}

export const httpStatus = (error: unknown): number | undefined => (error as SdkError).$metadata?.httpStatusCode;

const CHECK_REGION = { path: 'region', fix: "Set region, and endpoint if it is given, to the bucket's." };
const CHECK_ENDPOINT = { path: 'endpoint', fix: 'Check endpoint, and that the server is running.' };
const ADVICE: Record<string, { path?: string; fix: string }> = {
  NoSuchBucket: { path: 'bucket', fix: 'Check its name, or create it.' },
  InvalidAccessKeyId: { path: 'accessId', fix: 'Check accessId.' },
  SignatureDoesNotMatch: { path: 'accessKey', fix: 'Check accessKey.' },
  CredentialsProviderError: { fix: 'Set accessId and accessKey, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.' },
  AccessDenied: { fix: 'Give this key the right to do that. docs/s3.md lists the rights that a job needs.' },
  AuthorizationHeaderMalformed: CHECK_REGION,
  PermanentRedirect: CHECK_REGION,
  RequestTimeTooSkewed: { fix: "Correct this machine's clock." },
  InvalidObjectState: { fix: 'Restore the object from its archive first.' },
  PreconditionFailed: { fix: 'The object changed while it was being read. Run the job again.' },
  NoSuchUpload: { fix: 'Another run may have aborted the upload. Run the job again.' },
  ENOTFOUND: { path: 'endpoint', fix: 'Check endpoint. Your own server may need pathStyleAccessEnabled.' },
  ECONNREFUSED: CHECK_ENDPOINT,
  EPROTO: { path: 'endpoint', fix: 'If the server has no TLS, start endpoint with http://.' },
};
const TRANSIENT =
  /^(TimeoutError|RequestTimeout|SlowDown|InternalError|IncompleteBody|E(CONN|PIPE|TIMEDOUT|HOST|NET|AI_AGAIN|ADDRNOTAVAIL|RR_STREAM_PREMATURE))/;

/** Sorts an error of the SDK. Any request of ours can safely be made again. */
export function toDataxError(cause: unknown, action: string): unknown {
  if (isDataxError(cause) || !(cause instanceof Error) || cause.name === 'AbortError') return cause;
  const { name, code = '' } = cause as SdkError;
  const status = httpStatus(cause) ?? 0;
  const isTransient =
    TRANSIENT.test(name) || TRANSIENT.test(code) || status === 429 || (status >= 500 && status !== 501);
  const isCertificate = /CERT|SIGNATURE$/.test(code);
  const advice = isCertificate ? { fix: 'Name the CA file in NODE_EXTRA_CA_CERTS.' } : (ADVICE[name] ?? ADVICE[code]);
  const [text] = messageOf(cause).split('\n');
  const reason = status >= 300 ? `${text} (${name}, HTTP ${status})` : text;
  return new DataxError(isTransient ? 'transient' : 'job', `cannot ${action}: ${reason}`, { ...advice, cause });
}
