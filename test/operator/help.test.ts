import { expect, test } from 'vitest';
import { datax } from '../support/index.js';

/** The help of a command and of all those below it. */
async function helpOf(path: string[]): Promise<Array<[string, string]>> {
  const { stdout, code } = await datax([...path, '--help']);
  expect(code).toBe(0);
  const listed = /^Commands:\n((?: .*\n)+)/m.exec(stdout)?.[1].match(/(?<=^ {2})[a-z]+/gm) ?? [];
  const found: Array<[string, string]> = [[['datax', ...path].join(' '), stdout]];
  for (const name of listed.filter((one) => one !== 'help')) found.push(...(await helpOf([...path, name])));
  return found;
}

test('every command has examples of itself, which use only its own flags', async () => {
  const helps = await helpOf([]);
  expect(helps.map(([command]) => command)).toEqual(expect.arrayContaining(['datax copy', 'datax runs prune']));
  for (const [command, help] of helps) {
    const [usage, examples = ''] = help.split('\nExamples:\n');
    const own = examples.split('\n').filter((line) => line.startsWith('  ') && line.includes(command));
    expect(own, command).not.toEqual([]);
    if (usage.includes('\nCommands:')) continue;
    for (const flag of own.join(' ').match(/ --[a-z-]+/g) ?? []) expect(usage, command).toContain(flag);
  }
});
