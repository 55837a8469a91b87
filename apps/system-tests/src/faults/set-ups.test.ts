import { randomUUID } from 'node:crypto';
import { chownSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { backUp, readSettings, restore, startServer } from '@spinneret/server';
import { createClient } from 'redis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startPgBouncer } from '../processes/pgbouncer.ts';
import { type Postgres, startPostgres, unprivilegedUser } from '../processes/postgres.ts';
import { startNode } from '../processes/node.ts';
import { startRedis } from '../processes/redis.ts';
import { makeCertificate } from './testing/certificate.ts';
import { EASY, newGame, patiently, play, visit } from './testing/people.ts';

const NOW = Date.parse('2030-03-06T12:00:00Z');
let postgres: Postgres;

beforeAll(async () => {
  postgres = await startPostgres({ fsync: 'off' });
});
afterAll(() => postgres.close());

/** A new database and a role with no privilege, both called NAME, after a superuser has run these statements there. */
async function database(statements = '', options = '') {
  const name = `host_${randomUUID().slice(0, 8)}`;
  await postgres.query(`CREATE USER ${name}`);
  await postgres.query(`CREATE DATABASE ${name} ${options}`);
  const urlOf = (user: string, port = postgres.port) => `postgres://${user}@127.0.0.1:${port}/${name}`;
  await postgres.query(statements.replaceAll('NAME', name), undefined, name);
  return { name, urlOf, url: urlOf('postgres'), unprivileged: urlOf(name) };
}

async function start(DATABASE_URL: string, more = {}) {
  const quiet = { PORT: '0', SOLVE_AHEAD: 'off', LOG_LEVEL: 'silent' };
  const server = await startServer(readSettings({ ...quiet, DATABASE_URL, ...more }), () => NOW);
  onTestFinished(() => server.close());
  return server;
}

/** Goes through Prisma, raw statements, a batched move and the transaction that ends a game. */
async function expectPlayable(url: string) {
  const { player, id, live } = await newGame(url);
  await play(live, ['deal', 'undo', 'resign']);
  const game = await player.api('GET /games/:id', { params: { id } });
  expect(game).toMatchObject({ status: 'resigned', seq: 3, beganAt: NOW, duration: 0 });
  return { player, id };
}

const expectToWork = async (DATABASE_URL: string, more = {}) => expectPlayable((await start(DATABASE_URL, more)).url);
const health = async (url: string) => (await fetch(`${url}/healthz`)).status;

describe('a Postgres server works', () => {
  test('through its socket file', async () => {
    const { name } = await database();
    await expectToWork(`postgres://postgres@/${name}?host=${postgres.folder}&port=${postgres.port}`);
  });

  test('with prepared statements', async () => {
    const server = await start((await database()).url, { PREPARE_STATEMENTS: 'on' });
    await Promise.all(Array.from({ length: 8 }, () => expectPlayable(server.url)));
  });

  test('with other defaults for dates, zones and isolation', async () => {
    const { url } = await database(`
      ALTER DATABASE NAME SET DateStyle = 'SQL, DMY';
      ALTER DATABASE NAME SET TimeZone = 'Asia/Kolkata';
      ALTER DATABASE NAME SET default_transaction_isolation = serializable`);
    const server = await start(url);
    await Promise.all(Array.from({ length: 8 }, () => expectPlayable(server.url)));
  });

  test('for a role with a schema of its own, also in a backup and a restore', async () => {
    const first = await database('CREATE SCHEMA AUTHORIZATION NAME; REVOKE ALL ON SCHEMA public FROM PUBLIC');
    const { player, id } = await expectToWork(first.unprivileged);
    const second = await database(
      'CREATE SCHEMA "Cards" AUTHORIZATION NAME; ALTER USER NAME SET search_path = "Cards"',
    );
    const file = new PassThrough();
    await Promise.all([
      backUp(readSettings({ DATABASE_URL: first.unprivileged }), file),
      restore(readSettings({ DATABASE_URL: second.unprivileged }), file),
    ]);
    const { url } = await start(second.unprivileged);
    expect(await visit(url, player.token).api('GET /games/:id', { params: { id } })).toMatchObject({ seq: 3 });
    await expectPlayable(url);
  });

  test.each(['session', 'transaction'])('behind PgBouncer, pooling by %s', async (pool_mode) => {
    const bouncer = await startPgBouncer(postgres.port, { pool_mode });
    onTestFinished(() => bouncer.close());
    const { urlOf } = await database(`ALTER DATABASE NAME SET DateStyle = 'German'`);
    const { url } = await start(urlOf('postgres', bouncer.port));
    await Promise.all(Array.from({ length: 8 }, () => expectPlayable(url)));
  });
});

describe('a Postgres server is refused with the remedy', () => {
  test.each([
    ['with no right to make tables', '', /GRANT USAGE, CREATE ON SCHEMA public/],
    ['with no schema in reach', 'REVOKE ALL ON SCHEMA public FROM PUBLIC', /CREATE SCHEMA AUTHORIZATION/],
    ['read-only', 'ALTER DATABASE NAME SET default_transaction_read_only = on', /read-only: name the primary/],
    ['shared', 'GRANT ALL ON SCHEMA public TO NAME; CREATE TABLE games ()', /no other program's tables/],
  ])('%s', async (_, statements, remedy) => {
    await expect(start((await database(statements)).unprivileged)).rejects.toThrow(remedy);
  });

  test('in an encoding that lacks most scripts', async () => {
    const { url } = await database('', `TEMPLATE template0 ENCODING 'LATIN1'`);
    await expect(start(url)).rejects.toThrow("encoding is LATIN1. Make one with ENCODING 'UTF8'.");
  });

  test('at an address that leads to no database, no socket file or no TLS', async () => {
    await expect(start(`${postgres.url}_missing`)).rejects.toThrow('CREATE DATABASE');
    await expect(start(`postgres://app@/cards?host=${postgres.folder}/base`)).rejects.toThrow('its socket file');
    await expect(start(`${postgres.url}?sslmode=require`)).rejects.toThrow('sslmode=disable');
  });
});

test("a provider's own certificate authority is refused, and each remedy works", async () => {
  const { folder, certificate, key } = makeCertificate('IP:127.0.0.1');
  const user = unprivilegedUser();
  if (user) for (const path of [folder, key]) chownSync(path, user.uid, user.gid);
  const secure = await startPostgres({ fsync: 'off', ssl: 'on', ssl_cert_file: certificate, ssl_key_file: key });
  onTestFinished(() => secure.close());
  await expect(start(`${secure.url}?sslmode=require`)).rejects.toThrow(/sslrootcert=FILE.*sslmode=no-verify/);
  await expectToWork(`${secure.url}?sslmode=no-verify`);

  const trusted = `${secure.url}?sslrootcert=${certificate}`;
  await expect(start(`${trusted.replace('127.0.0.1', 'localhost')}&sslmode=require`)).rejects.toThrow('verify-ca');
  await expectToWork(`${trusted.replace('127.0.0.1', 'localhost')}&sslmode=verify-ca&uselibpqcompat=true`);
  await expectToWork(`${trusted}&sslmode=require`);
});

test('while the database is read-only the node is unhealthy and says so, and afterwards it recovers', async () => {
  const { name, url: DATABASE_URL } = await database();
  const { url } = await start(DATABASE_URL);
  const { player } = await expectPlayable(url);
  const deal = () => player.api('POST /games', { body: { variant: EASY, winnable: false } });
  await postgres.query(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await postgres.query('SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1', [name]);
  await expect.poll(() => player.api('GET /me')).toMatchObject({ me: { id: player.id } });
  expect(await health(url)).toBe(503);
  await expect(deal()).rejects.toMatchObject({ code: 'unavailable' });

  await postgres.query(`ALTER DATABASE ${name} RESET default_transaction_read_only`);
  expect(await patiently(deal)).toMatchObject({ status: 'playing' });
  await expect.poll(() => health(url)).toBe(200);
});

test('while Postgres is away behind PgBouncer the answer is `unavailable`, and play goes on after it', async () => {
  const bouncer = await startPgBouncer(postgres.port, { pool_mode: 'transaction', server_login_retry: '0.1' });
  onTestFinished(() => bouncer.close());
  const node = await startNode({ DATABASE_URL: (await database()).urlOf('postgres', bouncer.port) });
  onTestFinished(async () => void (await node.close()));
  const { player, live } = await newGame(node.url);

  await bouncer.command('SET query_wait_timeout = 1');
  await bouncer.command('SET client_login_timeout = 1');
  await postgres.program.stop();
  onTestFinished(() => postgres.program.start());
  await expect(player.api('GET /me')).rejects.toMatchObject({ code: 'unavailable' });
  await expect(visit(node.url).api('POST /players', { body: {} })).rejects.toMatchObject({ code: 'unavailable' });
  const { connection } = visit(node.url, player.token);
  await connection.until(({ status }) => status === 'away');
  const played = play(live, ['deal']);

  await postgres.program.start();
  await Promise.all([played, connection.until(({ status }) => status === 'online')]);
  expect(node.program.output).not.toContain('Unexpected fault');
});

test('a socket that meets an unforeseen fault at its handshake tries again', async () => {
  const { name, url: DATABASE_URL } = await database();
  const { url } = await start(DATABASE_URL);
  const { player } = await newGame(url);
  await postgres.query('ALTER TABLE tokens RENAME TO mislaid', [], name);
  await expect(player.api('GET /me')).rejects.toMatchObject({ code: 'internal' });
  const { connection } = visit(url, player.token);
  await connection.until(({ status }) => status === 'away');
  await postgres.query('ALTER TABLE mislaid RENAME TO tokens', [], name);
  await expect.poll(() => connection.state.status).toBe('online');
});

test('a Redis user with no rights to channels is refused, the remedy works, and losing them is logged', async () => {
  const redis = await startRedis();
  onTestFinished(async () => void (await redis.close()));
  const administrator = await createClient({ url: redis.url }).connect();
  onTestFinished(() => administrator.destroy());
  const grant = (rules: string) => administrator.aclSetUser('cards', rules.split(' '));
  const settings = { DATABASE_URL: (await database()).url, REDIS_URL: redis.url.replace('//', '//cards:secret@') };

  await grant('on >secret +@all');
  const rules = '&socket.io#* +@pubsub +@connection';
  await expect(start(settings.DATABASE_URL, settings)).rejects.toThrow(`ACL SETUSER NAME ${rules}`);

  await grant(`-@all ${rules}`);
  const [node, other] = await Promise.all([startNode(settings), start(settings.DATABASE_URL, settings)]);
  onTestFinished(async () => void (await node.close()));
  const { id, live } = await newGame(node.url);
  await visit(other.url).follow(id);
  // Only Redis carries this count from one node to another.
  await live.until(({ watchers }) => watchers === 1);

  await grant('resetchannels');
  await expect.poll(() => node.program.output).toContain(rules);
});

test('a Redis that accepts and stays silent is named, and the node gives up', async () => {
  const redis = await startRedis();
  onTestFinished(async () => void (await redis.program.stop('SIGKILL'), await redis.close()));
  process.kill(redis.program.pid, 'SIGSTOP');
  const started = start((await database()).url, { REDIS_URL: redis.url });
  await expect(started).rejects.toThrow('REDIS_URL must lead to a Redis that answers');
});
