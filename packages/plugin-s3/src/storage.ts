import { type CopySide, type JsonObject, type OptionSpec, option, type Reader, type Writer } from '@datax/core/plugin';
import {
  createFileReader,
  createFileWriter,
  defaultProfile,
  type ObjectStore,
  type Profile,
  type Storage,
  uploadCommitter,
  type ValuesOf,
} from '@datax/plugin-file-common';
import { type Connection, locate, type Scheme, validateConnection } from './connection.js';

type Fields = Record<string, OptionSpec>;
type Parts<Own extends Fields> = Pick<Storage<Own, ObjectStore>, 'profile' | 'options' | 'translate'>;

export const objectProfile: Profile = {
  ...defaultProfile,
  lineDelimiter: '\n',
  naming: { ...defaultProfile.naming, compactId: true },
  readerOptions: { path: null, allowEmpty: { aliases: ['successOnNoObject'] } },
  optionNames: { path: 'object', fileName: 'object' },
};

export const objectList = option.list(option.text(), {
  about: 'Keys, folders, or patterns with `*`, `?`, `[a-z]`, `{a,b}` and `**`.',
  required: true,
  aliases: ['path'],
  example: ['orders/*.csv'],
});

export const uploadOptions = {
  encrypt: option.boolean({ about: 'Asks the server to encrypt the objects with its own keys.', default: false }),
  blockSizeInMB: option.integer({
    about:
      'The size of each part of an upload, in MiB. Less than 5 counts as 5. The default is 10, or 5 if memory is short.',
    min: 1,
    max: 1024,
    tuning: true,
  }),
  maxFileSize: option.ignored('See `maxFileBytes`.'),
};

/** A key as its folder and its last name. */
export function splitKey(key: string): { path: string; fileName: string } {
  const cut = key.lastIndexOf('/') + 1;
  return { path: key.slice(0, cut), fileName: key.slice(cut) };
}

function storage<Own extends Fields>(scheme: Scheme, parts: Parts<Own>): Storage<Own, ObjectStore> {
  return {
    ...parts,
    committer: uploadCommitter,
    // The SDK is slow to load, and a check of options does not need it.
    connect: async (options: ValuesOf<Own>, context) =>
      new (await import('./bucket.js')).Bucket(scheme, options as unknown as Connection, context),
    locate: (location) => locate(scheme, location),
  };
}

const keyIn = (url: unknown): string => `${url}`.replace(/^\w+:\/\/[^/]*\/?/, '');

/** Adds the rules for the connection, and has `datax copy` say `object` where other file plugins say `path`. */
function adapt<Plugin extends Reader | Writer>(plugin: Plugin, toObject: (shared: JsonObject) => JsonObject): Plugin {
  const additions: Pick<Reader, 'validate' | 'forCopy'> = {
    validate: (options, columns) => [
      ...validateConnection(options as Connection),
      ...(plugin.validate?.(options, columns) ?? []),
    ],
    async forCopy(request, context) {
      const side = (await plugin.forCopy?.(request, context)) as CopySide;
      return { ...side, parameter: toObject(side.parameter) };
    },
  };
  return { ...plugin, ...additions };
}

export const createObjectReader = <Own extends Fields>(scheme: Scheme, parts: Parts<Own>): Reader =>
  adapt(createFileReader(storage(scheme, parts)), ({ path, ...rest }) => ({ ...rest, object: [keyIn(path) || '/'] }));

export const createObjectWriter = <Own extends Fields>(scheme: Scheme, parts: Parts<Own>): Writer =>
  adapt(createFileWriter(storage(scheme, parts)), ({ path, fileName, suffix: given, ...rest }) => {
    const object = keyIn(`${path}/${fileName}`);
    if (rest.singleFile) return { ...rest, object };
    // Other programs know Parquet by its extension.
    const suffix = given ?? ((rest.fileType ?? rest.fileFormat) === 'parquet' ? '.parquet' : '');
    return scheme === 's3' ? { ...rest, object: object + suffix } : { ...rest, object, suffix };
  });
