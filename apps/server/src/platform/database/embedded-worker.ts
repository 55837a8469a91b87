// Runs PGlite off the main thread, behind a socket file, so that it is used just as a Postgres server is.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { openPGlite } from './durable-pglite.ts';

const { folder, socket } = workerData as { folder: string; socket: string };
if (!parentPort) throw new Error('This file runs only as a worker.');

const database = await openPGlite(folder);
// The pool holds one connection, but its replacement may arrive before the old one has been seen to close.
const server = new PGLiteSocketServer({ db: database, path: socket, maxConnections: 4 });
await server.start();
parentPort.postMessage('ready');

await once(parentPort, 'message');
await server.stop();
await database.close();
parentPort.postMessage('closed');
