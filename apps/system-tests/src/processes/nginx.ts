import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, Program, findProgram, freePort, isListening, temporaryFolder } from './program.ts';

export interface Nginx {
  url: string;
  port: number;
  close(): Promise<void>;
}

interface Options {
  /** The paths of a certificate and its key. */
  tls?: { certificate: string; key: string };
  /** Spoils the configuration, to show what a host's mistake does. */
  edit?: (configuration: string) => string;
}

const CONFIGURATION = new URL('../../../../deploy/nginx/nginx.conf', import.meta.url);

/** Starts nginx on the configuration that the compose file mounts. Only the two files of addresses differ. */
export async function startNginx(nodes: { port: number }[], { tls, edit }: Options = {}): Promise<Nginx> {
  const folder = temporaryFolder('nginx');
  // Under root, the workers run as another user.
  chmodSync(folder, 0o755);
  const port = await freePort();
  const configuration = readFileSync(CONFIGURATION, 'utf8');
  const secure = tls ? ` ssl; ssl_certificate ${tls.certificate}; ssl_certificate_key ${tls.key}` : '';
  const files = {
    'nginx.conf': edit?.(configuration) ?? configuration,
    'listen.conf': `listen ${LOOPBACK}:${port}${secure};`,
    'nodes.conf': nodes.map((node) => `server ${LOOPBACK}:${node.port} fail_timeout=1s;`).join('\n'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const program = new Program({
    file: findProgram('nginx', 'nginx'),
    parameters: ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')],
    isReady: () => isListening(port),
  });
  await program.start();
  return {
    url: `${tls ? 'https' : 'http'}://${LOOPBACK}:${port}`,
    port,
    async close() {
      await program.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
