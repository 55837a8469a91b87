// The yardstick: socket.io answering a move, and doing nothing else.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';

const http = createServer();
new Server(http, { transports: ['websocket'], serveClient: false }).on('connection', (socket) => {
  socket.on('act', (_gameId: string, seq: number, _action: string, reply: (answer: object) => void) => {
    reply({ seq, at: 0, shown: [] });
  });
});
http.listen(0, '127.0.0.1', () => process.send?.((http.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
