import { type Route, clientEvents, routes } from '@spinneret/protocol';
import { expect, test } from 'vitest';
import { checked } from './failure.ts';

function refusalOf(schema, input, part = 'body') {
  try {
    checked(schema, input, part);
  } catch (failure) {
    return failure.toReply().error;
  }
}

const newGame = routes['POST /games'].body;
const act = routes['POST /games/:id/actions'];

test.each([
  [newGame, [], 'In body: This must be an object, but is a list.'],
  [newGame, { variant: 'spider-1', seed: 7 }, 'In body.seed: This must be text, but is 7.'],
  [newGame, { variant: 'spider-1', Seed: 'mine' }, 'In body: There is no field "Seed". Write it as "seed".'],
  [act.body, { action: 'deal' }, 'In body.seq: This is needed, but was left out.'],
  [act.body, { seq: 1.5, action: 'deal' }, 'In body.seq: This must be a whole number, but is 1.5.'],
  [act.body, { seq: 1, action: 'x'.repeat(41) }, 'In body.action: This must have at most 40 characters.'],
  [act.params, { id: 'a b' }, 'In body.id: This is not an id.'],
])('a request that does not fit is told why: %#', (schema, input, message) => {
  expect(refusalOf(schema, input)).toMatchObject({ code: 'invalid_input', message });
});

test('a field that a route does not know is passed over', () => {
  expect(refusalOf(newGame, { variant: 'spider-1', seed: 'mine', Seed: 'noted', comment: 'x' })).toBeUndefined();
});

test('no route and no event answers in the words of the validator', () => {
  const schemas = [
    ...Object.values<Route>(routes).flatMap(({ params, query, body }) => [params, query, body].filter(Boolean)),
    ...Object.values(clientEvents).map((event) => event.arguments),
  ];
  const junk = [undefined, null, '', 'x'.repeat(999), -1, 1e99, 0.5, true, [], {}];
  const messages = schemas.flatMap((schema) => {
    const inputs = Object.keys(schema.shape ?? {}).flatMap((name) => junk.map((value) => ({ [name]: value })));
    return [...junk, ...inputs].flatMap((input) => refusalOf(schema, input)?.message ?? []);
  });
  expect(messages.length).toBeGreaterThan(100);
  expect(messages.filter((message) => /invalid|expected|received|undefined|too (big|small)/i.test(message))).toEqual(
    [],
  );
});
