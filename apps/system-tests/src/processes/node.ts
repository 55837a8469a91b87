import { fileURLToPath } from 'node:url';
import { LOOPBACK, Program, freePort } from './program.ts';

export interface Node {
  url: string;
  port: number;
  program: Program;
  close(): Promise<unknown>;
}

export const COMMAND = fileURLToPath(new URL('../../../../dist/spinneret.js', import.meta.url));

const QUIET = { SOLVE_AHEAD: 'off', RATE_LIMIT: 'off', NIGHTLY_BACKUP: 'off' };

/** Starts the built `spinneret serve`. It takes no setting from this process's environment. */
export async function startNode(
  settings: Record<string, string>,
  nodeFlags: string[] = [],
  command = COMMAND,
): Promise<Node> {
  const port = Number(settings.PORT ?? (await freePort()));
  const url = `http://${settings.HOST ?? LOOPBACK}:${port}`;
  const program = new Program({
    file: process.execPath,
    parameters: [...nodeFlags, command, 'serve'],
    options: { env: { HOST: LOOPBACK, PORT: String(port), ...QUIET, ...settings } },
    isReady: async () => (await fetch(`${url}/healthz`)).ok,
  });
  await program.start();
  return { url, port, program, close: () => program.stop() };
}
