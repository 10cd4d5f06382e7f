import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A network that fails, between a browser and a server on loopback. `fate(request, direction)` is
 * asked for every chunk, with the request line that it belongs to and `'up'` or `'down'`. It may give
 * `'drop'` (cut the connection), `'hold'` (pass nothing more until `release`), a delay in
 * milliseconds, or an HTTP status with which the proxy itself answers, as `{ status }`.
 */
export async function startProxy(port) {
  const sockets = new Set();
  const held = [];
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    let request;
    const relay = (from, to, direction) => {
      let queue = Promise.resolve();
      const later = (work) => void (queue = queue.then(work));
      sockets.add(from.on('error', () => {}));
      from.on('data', (chunk) => {
        const line = direction === 'up' && /^(GET|POST) \S+/.exec(chunk.toString('latin1'))?.[0];
        if (line) proxy.requests.push((request = line));
        const fate = proxy.fate?.(request, direction);
        if (fate === 'drop') return client.destroy();
        if (fate?.status) {
          return client.end(`HTTP/1.1 ${fate.status} No\r\nConnection: close\r\n\r\n`);
        }
        if (fate) {
          const wait = new Promise((go) =>
            fate === 'hold' ? held.push(go) : setTimeout(go, fate),
          );
          later(() => wait);
        }
        later(() => to.write(chunk));
      });
      // What is held still arrives, though its sender has given up.
      from.on('close', () => {
        sockets.delete(from);
        later(() => to.end());
      });
    };
    relay(client, upstream, 'up');
    relay(upstream, client, 'down');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}/`,
    fate: undefined,
    requests: [],
    count: (pattern) => proxy.requests.filter((line) => pattern.test(line)).length,
    release: () => held.splice(0).forEach((go) => go()),
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      proxy.cut();
      server.close();
    },
  };
  return proxy;
}
