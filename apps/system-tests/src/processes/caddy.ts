import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, Program, findProgram, freePort, temporaryFolder } from './program.ts';

export interface Caddy {
  url: string;
  plainUrl: string;
  /** The certificate of its own authority, which nothing else trusts. */
  ca: string;
  program: Program;
  close(): Promise<void>;
}

const CADDYFILE = new URL('../../../../deploy/caddy/Caddyfile', import.meta.url);

/** Answers a DNS question for IPv4 addresses with these, and any other with none, as Docker does for its nodes. */
function answerOf(query: Buffer, addresses: string[]): Buffer {
  const question = query.subarray(12, query.indexOf(0, 12) + 5);
  const given = question.readUInt16BE(question.length - 4) === 1 ? addresses : [];
  const header = [...query.subarray(0, 2), 0x85, 0x80, 0, 1, 0, given.length, 0, 0, 0, 0];
  const records = given.flatMap((address) => [
    0xc0,
    12,
    0,
    1,
    0,
    1,
    0,
    0,
    0,
    1,
    0,
    4,
    ...address.split('.').map(Number),
  ]);
  return Buffer.from([...header, ...question, ...records]);
}

/** Starts Caddy on the file that the compose file mounts, kept to this machine: its own authority, and its own names. */
export async function startCaddy(DOMAIN: string, nodes: { addresses: string[]; port: number }): Promise<Caddy> {
  const folder = temporaryFolder('caddy');
  const names = createSocket('udp4').unref();
  names.on('message', (query, { port, address }) => names.send(answerOf(query, nodes.addresses), port, address));
  await once(names.bind(0, LOOPBACK), 'listening');
  const [plain, secure] = [await freePort(), await freePort()];
  const local = [
    'local_certs',
    'skip_install_trust',
    `default_bind ${LOOPBACK}`,
    `http_port ${plain}`,
    `https_port ${secure}`,
  ];
  const shipped = readFileSync(CADDYFILE, 'utf8');
  const text = shipped
    .replace(/^\{$/m, ['{', ...local].join('\n'))
    .replace('nodes 3000 {', `nodes ${nodes.port} {\nresolvers udp/${LOOPBACK}:${names.address().port}`);
  if (!/local_certs[^]*resolvers/.test(text)) throw new Error('The Caddyfile could not be kept to this machine.');
  writeFileSync(join(folder, 'Caddyfile'), text);
  const program: Program = new Program({
    file: findProgram('caddy', 'caddy'),
    parameters: ['run', '--config', join(folder, 'Caddyfile')],
    options: { env: { DOMAIN, HOME: folder, XDG_DATA_HOME: folder } },
    isReady: () => Promise.resolve(/certificate obtained successfully[^]*releasing lock/.test(program.output)),
  });
  await program.start();
  return {
    url: `https://${LOOPBACK}:${secure}`,
    plainUrl: `http://${LOOPBACK}:${plain}`,
    ca: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'), 'utf8'),
    program,
    async close() {
      await program.stop();
      names.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
