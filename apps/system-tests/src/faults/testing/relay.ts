import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { LOOPBACK } from '../../processes/program.ts';

/** A stretch of network in front of a server on loopback, which a test can break. */
export async function startRelay(target: string) {
  const links = new Set<{ near: Socket; far: Socket }>();
  let fatal: string | undefined;
  const url = new URL(target);
  const port = Number(url.port);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: LOOPBACK, noDelay: true });
    const link = { near, far };
    links.add(link);
    near.pipe(far).pipe(near);
    near.on('data', (bytes) => {
      if (!fatal || !bytes.includes(fatal)) return;
      fatal = undefined;
      far.unpipe(near).resume();
    });
    near.on('error', () => undefined).on('close', () => (links.delete(link), far.destroy()));
    far.on('error', () => undefined).on('close', () => near.destroySoon());
  }).listen(0, LOOPBACK);
  await once(server, 'listening');
  url.port = String((server.address() as AddressInfo).port);

  function cut(chosen = () => true) {
    for (const { near } of links) if (chosen()) near.destroy();
  }
  return {
    url: url.href.replace(/\/$/, ''),
    cut,
    /** On the connections that are open now, questions still arrive and answers are lost. */
    loseAnswers() {
      for (const { near, far } of links) far.unpipe(near).resume();
    },
    /** The same, on whichever connection next carries these words. */
    loseAnswersAfter(words: string) {
      fatal = words;
    },
    close() {
      server.close();
      cut();
    },
  };
}
