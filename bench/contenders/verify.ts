import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { emptyTargetDatabase } from '../ends/mysql.js';
import { runPipeline } from '../programs.js';
import type { Contender } from '../route.js';
import { orders } from '../shapes.js';

/** `datax verify`, after a copy of `orders` into MySQL that is not measured. It must name three planted faults. */
export function dataxVerify(copy: Contender): Contender {
  return {
    name: 'datax verify',
    async prepare(lab) {
      const { rows, pipelines } = await copy.prepare(lab);
      const [[command]] = pipelines;
      await runPipeline([command]);
      const [changed, missing, extra] = [rows >> 1, rows, rows + 1];
      const target = await emptyTargetDatabase(lab, orders);
      await target.sql(`UPDATE orders SET sku = INSERT(sku, 1, 1, 'T') WHERE id = ${changed};
        UPDATE orders SET id = ${extra} WHERE id = ${missing}`);

      const verify = [...command.argv.map((word) => (word === 'run' ? 'verify' : word)), '--json'];
      const stdout = lab.path('verdict.json');
      return {
        rows,
        // Differences make it exit with 1.
        pipelines: [[{ ...command, argv: ['sh', '-c', '"$@"; [ $? = 1 ]', 'sh', ...verify], stdout }]],
        async check() {
          const { differences } = JSON.parse(readFileSync(stdout, 'utf8')).targets[0];
          deepStrictEqual(differences, [
            { kind: 'changed', key: { id: `${changed}` }, count: 1, columns: ['sku'] },
            { kind: 'extra', key: { id: `${extra}` }, count: 1 },
            { kind: 'missing', key: { id: `${missing}` }, count: 1 },
          ]);
        },
      };
    },
  };
}
