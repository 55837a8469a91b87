import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { unwrap } from './outcome.ts';
import { dealFromSeed, parseSeed } from './seeds.ts';
import { VARIANTS, VARIANT_IDS, isWhollyOpen, stockSizeOf } from './variants.ts';

const deal = (id, seed) => dealFromSeed(VARIANTS[id], unwrap(parseSeed(seed)));

/** The top cards, to read, and a digest of all the others. */
function fingerprint(id, seed) {
  const position = deal(id, seed);
  const digest = createHash('sha256').update(JSON.stringify(position)).digest('hex').slice(0, 12);
  return `${id} ${seed}: ${position.columns.map((column) => column.at(-1)).join(' ')} ${digest}`;
}

// These values may never change: stored and shared seeds rely on them.
test('a seed deals the same for ever', () => {
  expect([...VARIANT_IDS.map((id) => fingerprint(id, 'hello')), fingerprint('spider-4', 'café 🕷')])
    .toMatchInlineSnapshot(`
      [
        "spider-1 hello: KS 2S 4S 4S TS 5S AS 9S JS 2S bf3d2673d70f",
        "spider-2 hello: 5H AS 8S KH 5H AH QH 5H 9H 7S 3f57a28de2c3",
        "spider-4 hello: 4S 2D 5S 3D 8C 8D 9D 4C QD 2S 3726015c4ffb",
        "tarantula hello: 5D AH 3H 4C 7D 2H AC AD KS 2H cc806a2a4d14",
        "black-widow hello: 8S JH 9C 4S 7C 3S AS 7H 8C AS 927cbf0e28f1",
        "spiderette hello: 4C 5D TC 6C 8D 7H TS b8800e7cd883",
        "grounds-for-divorce hello: JH 3H 6S 4H TC AD 6H JH JC 9C 1e50398654a8",
        "relaxed-spider hello: 6C 6C AH TC QC 3D 3S 4C 3H AD 4f53dbe824d1",
        "open-spider hello: JH AD QS JS 6D 6S 6S AH TD 8D 7a66de90e644",
        "big-spider hello: 7C AS TD 5H 4D 7C JC AC TH JD 4C QC TD a9ad8957f2cf",
        "baby-spiderette hello: AD AH JS 3S 3H JC 2S e7527d32ba18",
        "will-o-the-wisp hello: KS 6D JC 8D KD 9C 9H 499b7c1fb574",
        "simple-simon hello: QH 5D 3S JH KS 2H 3H QD 8D 7D 8286cc934483",
        "mrs-mop hello: KS 6S 4D JD 6D 5C KH 2H 2C JC 6C 7S 5C 54cb98d03908",
        "scorpion hello: KC QD TC 8S 4H QS 2S 8a930c3adaf4",
        "wasp hello: 5D JC TD 8H 4D 7C 2H b60c6742311f",
        "spider-4 café 🕷: 5H QS JC 7D AC 7D KS 9C QH 7C 53466e24be3f",
      ]
    `);
});

test("PySolFC's numbers deal the same for ever, with both of its generators", () => {
  expect([
    ...VARIANT_IDS.flatMap((id) => [fingerprint(id, 'pysol:31999'), fingerprint(id, 'pysol:32000')]),
    fingerprint('spider-4', `pysol:${2 ** 32}`),
    fingerprint('spider-4', `pysol:${'9'.repeat(20)}`),
  ]).toMatchInlineSnapshot(`
    [
      "spider-1 pysol:31999: AS AS KS TS QS 6S 6S JS 8S JS e29bb2b87cca",
      "spider-1 pysol:32000: 3S 5S 2S AS 5S 5S 3S QS 9S 3S 9f1e0806bea7",
      "spider-2 pysol:31999: AS AH KH TH QS 6S 6H JH 8H JH ad4b8258a417",
      "spider-2 pysol:32000: 3S 5S 2S AS 5S 5S 3H QS 9S 3H f687a106ec5c",
      "spider-4 pysol:31999: AS AD KD TH QC 6S 6H JD 8D JD 04d43db98218",
      "spider-4 pysol:32000: 3S 5S 2C AC 5C 5S 3H QS 9S 3D 4c0c5f8f0861",
      "tarantula pysol:31999: AS AD KD TH QC 6S 6H JD 8D JD 04d43db98218",
      "tarantula pysol:32000: 3S 5S 2C AC 5C 5S 3H QS 9S 3D 4c0c5f8f0861",
      "black-widow pysol:31999: AS AD KD TH QC 6S 6H JD 8D JD 04d43db98218",
      "black-widow pysol:32000: 3S 5S 2C AC 5C 5S 3H QS 9S 3D 4c0c5f8f0861",
      "spiderette pysol:31999: 6C QC JS 9C 3D 5C 4C ff797d51f6c1",
      "spiderette pysol:32000: 9H KD QD 6H 7D 5H QS b04950c3e71f",
      "grounds-for-divorce pysol:31999: 9H 2D 3H 5H AS AD KD TH QC 6S 1a373b3d0f6f",
      "grounds-for-divorce pysol:32000: 5H JD 4S 8C 3S 5S 2C AC 5C 5S ca274f436e76",
      "relaxed-spider pysol:31999: AS AD KD TH QC 6S 6H JD 8D JD 04d43db98218",
      "relaxed-spider pysol:32000: 3S 5S 2C AC 5C 5S 3H QS 9S 3D 4c0c5f8f0861",
      "open-spider pysol:31999: AS AD KD TH QC 6S 6H JD 8D JD 723f3e1d46fc",
      "open-spider pysol:32000: 3S 5S 2C AC 5C 5S 3H QS 9S 3D b9e334f7bcba",
      "big-spider pysol:31999: 4S 2D TS JH TD 8D 2C 4D KD 9S 4C 3S 8D 0854adc0d0f6",
      "big-spider pysol:32000: 2S 9C KC 2C TD 6H TS AD 5S 7D 8C AS KS 9224f8ba1c3e",
      "baby-spiderette pysol:31999: 6C QC JS 9C 3D 5C 4C ff797d51f6c1",
      "baby-spiderette pysol:32000: 9H KD QD 6H 7D 5H QS b04950c3e71f",
      "will-o-the-wisp pysol:31999: 8D 6H AH 7H 7C 5D 7S 4f80ffb10648",
      "will-o-the-wisp pysol:32000: 9C 2S 4H 6S 8S 9S TS cdebf81a2af4",
      "simple-simon pysol:31999: 9S 2C KD 9H KS 5S QS 2D QD 3S 485925196575",
      "simple-simon pysol:32000: 2D 5D KS QC KH 5C 7C 8H KC AS c4f205d610ba",
      "mrs-mop pysol:31999: KS 3C KS 4C KC 6C TH JS 6H 6C 7S 8S 8C 4b90798bf8a8",
      "mrs-mop pysol:32000: 2D 7H 3S TD 8H JC 5D 6S QH 4D 4H 8H 5D a57cac751d72",
      "scorpion pysol:31999: 9S 2C KD 9H KS 5S QS f4e3540c3ffc",
      "scorpion pysol:32000: 2D 5D KS QC KH 5C 7C 19a99b5d056c",
      "wasp pysol:31999: 9S 2C KD 9H KS 5S QS f4e3540c3ffc",
      "wasp pysol:32000: 2D 5D KS QC KH 5C 7C 19a99b5d056c",
      "spider-4 pysol:4294967296: 9D QH 2D JS 8H 4S 8C 6S 4D 7D a9ae49bb0ef7",
      "spider-4 pysol:99999999999999999999: TS 2D TH QD TH 8H QH KD QS 5D 34c548578a77",
    ]
  `);
});

test.each([
  ['spider-1', '6666555555', 44, 50],
  ['spider-2', '6666555555', 44, 50],
  ['spider-4', '6666555555', 44, 50],
  ['tarantula', '6556556556', 44, 50],
  ['black-widow', '6556556556', 44, 50],
  ['spiderette', '1234567', 21, 24],
  ['grounds-for-divorce', '5555555555', 0, 54],
  ['relaxed-spider', '6556556556', 44, 50],
  ['open-spider', '6556556556', 0, 50],
  ['big-spider', '6666666666666', 65, 78],
  ['baby-spiderette', '1234567', 21, 24],
  ['will-o-the-wisp', '3333333', 14, 31],
  ['simple-simon', '8887654321', 0, 0],
  ['mrs-mop', '8888888888888', 0, 0],
  ['scorpion', '7777777', 12, 3],
  ['wasp', '7777777', 12, 3],
])('%s is laid out as %s, with %i face down and %i in the stock', (id, heights, faceDown, stock) => {
  const position = deal(id, 'layout');
  expect(position.columns.map((column) => column.length).join('')).toBe(heights);
  expect(position.columns.flat().filter((card) => card.startsWith('#'))).toHaveLength(faceDown);
  expect(position.stock).toHaveLength(stock);
  expect(stockSizeOf(VARIANTS[id])).toBe(stock);
  expect(isWhollyOpen(VARIANTS[id])).toBe(faceDown + stock === 0);
});

test("a numbered Spider deal keeps PySolFC's layout", () => {
  expect(deal('spider-2', 'pysol:7').columns.map((column) => column.length)).toEqual(VARIANTS.tarantula.heights);
});

test.each([
  ['  Hello ', 'hello'],
  ['CAFE\u0301', 'café'],
  ['🕷'.repeat(200), '🕷'.repeat(200)],
  ['pysol：24', 'pysol:24'],
  ['ＰｙＳｏｌ：２４', 'pysol:24'],
  ['ｈｅｌｌｏ：24', 'ｈｅｌｌｏ：24'],
  ['PySol: 0012-345 678', 'pysol:12345678'],
])('%j is the seed %j', (text, seed) => expect(parseSeed(text)).toEqual({ ok: true, value: seed }));

test.each([' ', 'x'.repeat(201), 'a\0', '\ud800', 'pysol:', 'pysol:0', 'pysol:-1', 'pysol:1.5', `pysol:${10n ** 20n}`])(
  '%j is no seed',
  (text) => expect(parseSeed(text).ok).toBe(false),
);
