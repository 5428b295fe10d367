import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Listens on `port` as if the server on `target` were far away: every byte takes half a round trip, and a new
 * connection a whole one first, as its handshake would. Bandwidth is not limited.
 */
export async function listenFromAfar(port, target, roundTripMs) {
  const carry = (from, to, openAt) => {
    let last = Promise.resolve();
    const later = (deliver) => {
      const due = new Promise((resolve) =>
        setTimeout(resolve, Math.max(0, openAt - performance.now()) + roundTripMs / 2),
      );
      last = Promise.all([last, due]).then(deliver);
    };
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  };
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: target, host: '127.0.0.1', noDelay: true });
    carry(near, far, performance.now() + roundTripMs);
    carry(far, near, 0);
  });
  await once(proxy.listen(port, '127.0.0.1'), 'listening');
  return proxy;
}
