import type { Context, CopyRequest, CopySide, JsonObject } from '@datax/core/plugin';
import { NO_ENCODING } from '../dialect/catalog.js';
import type { Dialect } from '../dialect/dialect.js';
import { identitiesOf, plainEndpoint } from '../endpoint/browse.js';
import { addressOf } from '../endpoint/login-options.js';
import { nameTables } from './source-tables.js';

const WHEN_OCCUPIED: Record<CopyRequest['existing'], JsonObject> = {
  refuse: { requireEmpty: true },
  truncate: { truncate: true },
  append: {},
  upsert: { writeMode: 'update' },
};

/** The writer's side of `datax copy`. */
export function copyTarget(dialect: Dialect, request: CopyRequest, context: Context): Promise<CopySide> {
  const { jdbcUrl, username, password } = addressOf(dialect, request.location);
  return plainEndpoint(dialect, { jdbcUrl, username, password }, 'writer', context).use(async (connection) => {
    const qualified = new Map(Object.entries(request.sourceSchema?.qualified ?? {}));
    const { sourceNames } = request;
    const foldNames = (dialect.foldsNames && !request.keepCase) || undefined;
    const elsewhere = sourceNames.map((name) => qualified.get(name));
    const { table, findings } = await nameTables(connection, sourceNames, elsewhere, foldNames, request.targetNames);
    const scope = dialect.copiesSchema && (await connection.schema?.()) ? request.sourceSchema?.scope : undefined;
    const [swaps, adds] = [request.swap && !dialect.noSwap, request.addColumns && dialect.copiesSchema];
    const creates = request.part !== 'data';
    const existing = await connection.describeTables(table);
    return {
      parameter: {
        username,
        password,
        connection: [{ jdbcUrl, table }],
        column: ['*'],
        columnsByName: true,
        createTable: creates,
        createIndexes: creates && !dialect.noIndexes,
        createSchema: scope,
        foldNames,
        addColumns: adds || undefined,
        deferForeignKeys: dialect.copiesSchema ? !request.allowsRejects : undefined,
        ...(swaps ? { writeMode: 'swap', refill: dialect.copiesSchema || undefined } : WHEN_OCCUPIED[request.existing]),
      },
      columns: existing.length === 1 && !adds ? existing[0]?.columns : undefined,
      names: table,
      byPattern: { connection: [{ jdbcUrl, table: ['*'] }] },
      findings,
      applied: (['part', scope && 'sourceSchema', swaps && 'swap', adds && 'addColumns'] as const).flatMap(
        (one) => one || [],
      ),
      forRawText: `${await connection.encodingsOf?.([])}` === NO_ENCODING ? { rawText: true } : undefined,
      identities: await identitiesOf(connection, existing),
    };
  });
}
