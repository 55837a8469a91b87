import { LOOPBACK, Program, findProgram, freePort, isListening } from './program.ts';

export interface Redis {
  url: string;
  program: Program;
  close(): Promise<unknown>;
}

/** Starts a Redis that keeps nothing, as in the compose file. */
export async function startRedis(): Promise<Redis> {
  const port = await freePort();
  const program = new Program({
    file: findProgram('redis-server', 'redis-server'),
    parameters: ['--bind', LOOPBACK, '--port', String(port), '--save', ''],
    isReady: () => isListening(port),
    stopSignal: 'SIGKILL',
  });
  await program.start();
  return { url: `redis://${LOOPBACK}:${port}`, program, close: () => program.stop() };
}
