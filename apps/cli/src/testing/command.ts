import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { QUICK_START } from '../../../server/src/testing/database.ts';

export const COMMAND = fileURLToPath(new URL('../../../../dist/spinneret.js', import.meta.url));

/** Runs the built command to its end. */
export function run(parameters: string[], input = '', nodeFlags: string[] = []) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [QUICK_START, ...nodeFlags, COMMAND, ...parameters], {
    input,
    encoding: 'utf8',
  });
  const lines = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  return { status, stdout, stderr, lines };
}
