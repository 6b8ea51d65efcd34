import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Transport } from '../src/webhdfs/transport.js';

test('a server that refuses an upload and hangs up gives its reason, and does not crash the process', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const accepted = once(server, 'connection');
  const transport = new Transport({ connectMs: 60_000, readMs: 60_000 }, {}, new AbortController().signal);
  const uncaught: unknown[] = [];
  const note = (error: unknown) => uncaught.push(error);
  process.on('uncaughtExceptionMonitor', note);
  onTestFinished(() => {
    process.off('uncaughtExceptionMonitor', note);
    transport.close();
    server.close();
  });

  const exchange = await transport.start(
    'PUT',
    new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    {},
  );
  await exchange.write(Buffer.from('rows'));
  const [socket] = await accepted;
  await once(socket, 'data');
  socket.write('HTTP/1.1 403 Forbidden\r\nContent-Length: 10\r\n\r\nover quota');
  await expect.poll(() => exchange.incoming?.complete).toBe(true);
  // In one turn of the event loop, so that it is the end of the request that meets the closed connection.
  socket.resetAndDestroy();
  await expect(exchange.write(Buffer.from('more'))).rejects.toThrow(/403/);
  await setImmediate();
  expect(uncaught).toEqual([]);
});
