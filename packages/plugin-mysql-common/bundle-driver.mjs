// Builds dist/mysql2.cjs. As it is published, the driver takes a tenth of a second to load, on each thread.
import { fileURLToPath } from 'node:url';
import { bundleLibrary } from '../../scripts/bundle-library.mjs';

const ENTRY = `exports.Connection = require('./lib/base/connection.js');
exports.ConnectionConfig = require('./lib/connection_config.js');
exports.Types = require('./lib/constants/types.js');
exports.Flags = require('./lib/constants/field_flags.js');`;

/** Parts that are slow to load or to run, and what stands in for each. */
const STUBS = [
  // The names of errors, Amazon's certificates, placeholders in SQL, and row parsers that are compiled for each query.
  [/constants\/errors\.js$|^aws-ssl-profiles$|^sql-escaper$|\/(text|binary)_parser\.js$/, ''],
  // The connection is always UTF-8, so no statement is searched for a change of character set.
  [/^iconv-lite$/, "exports.getDecoder = () => new (require('node:string_decoder').StringDecoder)();"],
  [
    /\/client_charset\.js$/,
    'exports.mayChangeClientCharset = exports.serverMayHaveKeptItsDefaultCharset = exports.charsetNameOf = exports.clientCharsetNumberOf = () => {};',
  ],
  // Statements are given as bytes, so none has a character that its encoding lacks.
  [/\/sql_charset\.js$/, 'exports.replaceUnsafeCharacters = (sql) => sql;'],
];

const trim = {
  name: 'trim',
  setup(builder) {
    for (const [filter, contents] of STUBS) {
      builder.onResolve({ filter }, ({ path }) => ({ path, namespace: 'stub', pluginData: contents }));
    }
    builder.onLoad({ filter: /./, namespace: 'stub' }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

await bundleLibrary('mysql2', {
  stdin: { contents: ENTRY, resolveDir: fileURLToPath(new URL('.', import.meta.resolve('mysql2'))) },
  plugins: [trim],
});
