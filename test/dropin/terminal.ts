import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { afterFile, CLI } from '../support/index.js';

const ENTER = '\r';
export const DOWN = '\x1b[B';
export const UP = '\x1b[A';
export const CTRL_C = '\x03';

/** Node cannot open a pseudo-terminal, so Python joins one to our pipes. */
const BRIDGE = 'import os, pty, sys; sys.exit(os.WEXITSTATUS(pty.spawn(sys.argv[1:])))';

/** Starts the CLI on a real pseudo-terminal. */
export function onTerminal(args: string[], cwd: string, { columns = 400, env = {} } = {}) {
  const command = ['sh', '-c', `stty cols ${columns} rows 50; exec "$@"`, 'sh', process.execPath, CLI, ...args];
  const child = spawn('python3', ['-c', BRIDGE, ...command], {
    cwd,
    env: { ...process.env, DATAX_HOME: cwd, TERM: 'xterm', CI: undefined, TZ: 'Asia/Tokyo', ...env },
  });
  afterFile(() => child.kill('SIGKILL'));
  child.stdin.on('error', () => {});
  let raw = '';
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    raw += text;
  });
  const closed = once(child, 'close');
  const screen = (): string => stripVTControlCharacters(raw);
  let seen = 0;

  /** Waits for text that has not been waited for before. */
  async function sees(text: string): Promise<void> {
    await expect.poll(() => screen().slice(seen), { interval: 10, timeout: 30_000 }).toContain(text);
    seen = screen().indexOf(text, seen) + text.length;
  }

  return {
    screen,
    /** All that was printed, with its escape sequences. */
    raw: (): string => raw,
    sees,
    /** Waits for a question, and types the keys and then Enter. */
    async answer(question: string, keys = ''): Promise<void> {
      await sees(question);
      child.stdin.write(keys + ENTER);
    },
    /** Moves down a list to the item of this name. */
    async pick(question: string, name: string): Promise<void> {
      await sees(question);
      for (;;) {
        await sees('● ');
        await expect.poll(() => screen().slice(seen), { interval: 10 }).toMatch(/\s/);
        if (screen().startsWith(name, seen)) break;
        child.stdin.write(DOWN);
      }
      child.stdin.write(ENTER);
    },
    press: (keys: string): boolean => child.stdin.write(keys),
    exitCode: async (): Promise<number> => (await closed)[0],
  };
}
