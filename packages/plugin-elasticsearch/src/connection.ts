import { DataxError, type OptionsOf, option } from '@datax/core/plugin';

export const connectionOptions = {
  endpoint: option.text({
    about: 'The URL of a node, or several with commas between. `https` turns TLS on.',
    required: true,
    example: 'http://127.0.0.1:9200',
  }),
  username: option.text({ about: 'The user, for basic authentication.', aliases: ['accessId'] }),
  password: option.text({ about: "The user's password.", secret: true, aliases: ['accessKey'] }),
  headers: option.map(option.text({ secret: true }), {
    about: 'Sent with every request, as in `{"Authorization": "ApiKey ..."}`.',
    secret: true,
  }),
  sslCa: option.text({ about: 'A PEM file of the authorities to trust.' }),
  sslCert: option.text({ about: 'A PEM file of the client certificate.' }),
  sslKey: option.text({ about: 'A PEM file of the key of that certificate.' }),
  sslVerify: option.boolean({ about: "If false, the server's certificate is not checked.", default: true }),
  compression: option.boolean({ about: 'Uses gzip, for a slow link.', aliases: ['compress'], tuning: true }),
  timeout: option.integer({
    about: 'Milliseconds to wait for a silent server. A value under 1000 counts seconds, as in Addax.',
    min: 1,
    default: 120_000,
    tuning: true,
  }),
  type: option.ignored('Indexes have had no types since version 7.'),
  indexType: option.ignored('Indexes have had no types since version 7.'),
  discovery: option.ignored('Only the nodes in `endpoint` are used.'),
  multiThread: option.ignored('Each channel has a connection of its own.'),
};

export type Connection = OptionsOf<ReturnType<typeof option.object<typeof connectionOptions, object>>>;

export const TLS_FILES = ['sslCa', 'sslCert', 'sslKey'] as const;

export const tlsFiles = (options: Connection): string[] => TLS_FILES.flatMap((name) => options[name] ?? []);

export const refusal = (path: string, message: string, fix?: string): DataxError =>
  new DataxError('job', message, { path, fix });

export function parseEndpoints(options: Connection): URL[] {
  return options.endpoint.split(',').map((item) => {
    const text = item.includes('://') ? item.trim() : `http://${item.trim()}`;
    if (!/^https?:/i.test(text) || !URL.canParse(text)) {
      throw refusal('endpoint', 'this is not the URL of a node', 'Write it as http://HOST:9200.');
    }
    const url = new URL(text);
    if (url.protocol === 'http:' && tlsFiles(options).length > 0) {
      throw refusal('endpoint', 'a certificate is named, but the endpoint has no TLS', 'Start it with https://.');
    }
    return url;
  });
}
