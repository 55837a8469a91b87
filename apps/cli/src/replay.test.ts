import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from 'vitest';
import { COMMAND, run } from './testing/command.ts';

const RANKS = [...'KQJT98765432'];
const start = {
  columns: [RANKS.map((rank) => `${rank}H`), ['AH'], [], [], [], [], []],
  stock: [],
  collected: ['S', 'D', 'C'],
};
const record = (...actions: string[]) => JSON.stringify({ variant: 'spiderette', start, actions });
const WIN = record('1>2:1', 'undo', '1>0:1');
const WON = {
  status: 'won',
  score: 897,
  undos: 1,
  end: { columns: [[], [], [], [], [], [], []], stock: [], collected: ['S', 'D', 'C', 'H'] },
};

const folder = mkdtempSync(join(tmpdir(), 'spinneret-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('writes how each record ends', () => {
  expect(run(['replay'], `${WIN}\n${record('resign')}\n`)).toMatchObject({
    status: 0,
    lines: [WON, { status: 'resigned', score: 800, undos: 0, end: start }],
  });
});

test('--legal lists what was legal before each action', () => {
  const [{ legal }] = run(['replay', '--legal'], WIN).lines;
  // Twelve cuts of the long run and the Ace fit five empty columns, and the Ace fits the 2.
  expect(legal.map((plays) => plays.length)).toEqual([66, 66, 66]);
  expect(legal.map((plays) => plays.includes('1>0:1'))).toEqual([true, false, true]);
});

test('a bad line gets an error line, the rest go on, and the status is 1', () => {
  expect(run(['replay'], ['hello', '', record('1>2:1', 'deal'), '[]', WIN].join('\n'))).toMatchObject({
    status: 1,
    stderr: '',
    lines: [
      { error: { code: 'invalid_input', message: expect.stringMatching(/^Line 1: This is not a record/) } },
      { error: { code: 'illegal_action', message: 'Line 3: Action 2 (deal): The stock is used up.', line: 3 } },
      { error: { code: 'invalid_input', message: expect.stringMatching(/^Line 4: A record is an object/) } },
      WON,
    ],
  });
});

test.each([
  ['a byte-order mark, CRLF and blank lines', `\uFEFF\r\n${WIN}\r\n\r\n`],
  ['one pretty-printed record', JSON.stringify(JSON.parse(WIN), null, 2)],
  ['lower case', WIN.toLowerCase()],
  ['10H and suit symbols', WIN.replace('TH', '10H').replaceAll('H"', '♥"')],
  ['UTF-16', Buffer.from(`\uFEFF${WIN}\r\n`, 'utf16le')],
])('reads a file with %s', (name, content) => {
  const file = join(folder, `${name}.json`);
  writeFileSync(file, content);
  expect(run(['replay', file])).toMatchObject({ status: 0, lines: [WON] });
});

test('a file that cannot be read gets one sentence', () => {
  const missing = join(folder, 'missing');
  expect(run(['replay', missing])).toMatchObject({
    status: 1,
    stderr: `Cannot read ${missing}: there is no such file.\n`,
  });
  expect(run(['replay', folder])).toMatchObject({ status: 1, stderr: `Cannot read ${folder}: it is a folder.\n` });
});

test('an empty input is no fault, but is pointed out', () => {
  expect(run(['replay'], '\n')).toMatchObject({ status: 0, stdout: '', stderr: expect.stringContaining('empty') });
});

test('answers each line while the input is still open', async () => {
  const child = spawn(process.execPath, [COMMAND, 'replay']);
  const answer = once(createInterface({ input: child.stdout }), 'line');
  child.stdin.write(`${WIN}\n`);
  expect(JSON.parse((await answer)[0])).toEqual(WON);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('--help names the commands, and --version the release', () => {
  expect(run(['--help']).stdout).toMatch(/deal.*replay/s);
  expect(run(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});
