import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A stretch of network between a client and the test's server, which can be cut or made to lose its answers. */
export async function startRelay(target: string) {
  const sockets = new Set<Socket>();
  const state = { down: false, losesAnswers: false };
  const relay = createServer((near) => {
    if (state.down) return near.destroy();
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    near.pipe(far);
    far.on('data', (data) => state.losesAnswers || near.write(data));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => [near, far].forEach((end) => end.destroy()));
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    state.down = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void (cut(), relay.close()));
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    cut,
    loseAnswers: () => void (state.losesAnswers = true),
    mend: () => void Object.assign(state, { down: false, losesAnswers: false }),
  };
}
