import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type ServiceName, services } from '../test/services/catalog.js';
import { ServerGroup } from '../test/services/server-group.js';
import type { Endpoint } from '../test/services/service.js';

/** The servers and data of one invocation. Each is made on first use, and all end with the process. */
export class Lab {
  private readonly group = ServerGroup.temporary();
  private readonly made = new Map<string, Promise<unknown>>();
  private readonly cleanUps: Array<() => unknown> = [];

  constructor(
    /** The size of `orders`. */
    readonly rows: number,
  ) {}

  once<Result>(key: string, make: () => Promise<Result>): Promise<Result> {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as Promise<Result>;
  }

  server(name: ServiceName, flags: string[] = []): Promise<Endpoint> {
    return this.once([name, ...flags].join(' '), async () =>
      services[name].endpoint((await this.group.add(name, { durable: true, flags })).url),
    );
  }

  path(name: string): string {
    return join(this.group.directory, name);
  }

  /** A folder that lasts until the trial ends. */
  scratchFolder(name: string): string {
    mkdirSync(this.path(name), { recursive: true });
    this.afterTrial(() => rmSync(this.path(name), { recursive: true, force: true }));
    return this.path(name);
  }

  afterTrial(step: () => unknown): void {
    this.cleanUps.push(step);
  }

  async endTrial(): Promise<void> {
    for (const step of this.cleanUps.splice(0).reverse()) await step();
  }
}
