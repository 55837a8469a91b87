import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram, temporaryFolder } from '../../processes/program.ts';

/** A certificate that is its own authority, in a folder that is removed when the test ends. */
export function makeCertificate(names = 'DNS:cards.test,IP:127.0.0.1') {
  const folder = temporaryFolder('tls');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tls = { certificate: join(folder, 'certificate.pem'), key: join(folder, 'key.pem') };
  const parameters = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=cards.test'.split(' ');
  parameters.push('-addext', `subjectAltName=${names}`, '-out', tls.certificate, '-keyout', tls.key);
  execFileSync(findProgram('openssl', 'openssl'), parameters, { stdio: 'ignore' });
  return { ...tls, folder };
}
