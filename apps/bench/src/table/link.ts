import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { LOOPBACK } from '@spinneret/system-tests/processes/program';

export interface Link {
  port: number;
  /** How many bytes have gone from the server to the browser. */
  received(): number;
  /** And how many the other way. */
  sent(): number;
  close(): void;
}

/** A slow wire to a local port: it holds back every byte, WebSocket frames included, by half of `roundTrip` each way. */
export async function startLink(serverPort: number, roundTrip: number): Promise<Link> {
  const sockets = new Set<Socket>();
  let [received, sent] = [0, 0];

  function forward(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => setTimeout(() => to.write(chunk), roundTrip / 2));
    from.on('close', () => setTimeout(() => to.end(), roundTrip / 2));
    from.on('error', () => to.destroy());
  }

  const relay = createServer((browser) => {
    const server = connect(serverPort, LOOPBACK).on('data', (chunk) => (received += chunk.length));
    browser.on('data', (chunk) => (sent += chunk.length));
    forward(browser, server);
    forward(server, browser);
  });
  await once(relay.listen(0, LOOPBACK), 'listening');
  return {
    port: (relay.address() as AddressInfo).port,
    received: () => received,
    sent: () => sent,
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
