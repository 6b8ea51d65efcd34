import type { Batch } from '../batch/batch.js';
import type { Schema } from '../batch/schema.js';
import type { Context, Task } from '../contract/context.js';
import type { Transform, Transformer } from '../contract/transformer.js';
import { callAt } from '../resolve/failure.js';
import type { Bound } from '../resolve/resolve.js';

/** An entry's transformers, opened once for each schema that they meet. */
export class TransformChain {
  private readonly opened = new WeakMap<Schema, Transform[]>();

  constructor(
    private readonly transformers: Bound<Transformer>[],
    private readonly context: Context,
  ) {}

  async schemaAfter(schema: Schema): Promise<Schema> {
    return (await this.open(schema)).at(-1)?.schema ?? schema;
  }

  async apply(batch: Batch, task: Task): Promise<Batch> {
    let result = batch;
    for (const [position, transform] of (await this.open(batch.schema)).entries()) {
      result = await callAt(this.transformers[position], () => transform.apply(result, task));
    }
    return result;
  }

  private async open(schema: Schema): Promise<Transform[]> {
    let transforms = this.opened.get(schema);
    if (transforms) return transforms;
    transforms = [];
    for (const bound of this.transformers) {
      const input = transforms.at(-1)?.schema ?? schema;
      transforms.push(await callAt(bound, () => bound.plugin.open(bound.options, input, this.context)));
    }
    this.opened.set(schema, transforms);
    return transforms;
  }
}
