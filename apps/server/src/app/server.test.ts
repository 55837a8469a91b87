import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from './server.ts';
import { readSettings } from '../platform/settings.ts';
import { createTestDatabase } from '../testing/database.ts';
import { useServer } from '../testing/server.ts';

const server = useServer();
const start = (environment: object) => startServer(readSettings({ PORT: '0', SOLVE_AHEAD: 'off', ...environment }));

async function spareDatabase(postgres?: string) {
  const { environment, remove } = await createTestDatabase(postgres);
  onTestFinished(remove);
  return environment;
}

describe('start-up says in one sentence', () => {
  it.each([
    [{ PORT: 'eighty' }, 'The setting PORT must be a whole number from 0 to 65535.'],
    [{ DATABASE_URL: 'mysql://root:hunter2@db' }, /^The setting DATABASE_URL must be an address like postgres:\S+\.$/],
    [{ REDIS_URL: 'redis://localhost' }, /^The setting REDIS_URL needs DATABASE_URL/],
    [{ PUBLIC_URL: 'cards.example.org' }, /^The setting PUBLIC_URL must be an address/],
    [{ PUBLIC_URL: 'https://example.org/cards' }, 'The setting PUBLIC_URL must have no path.'],
  ])('that a setting is bad: %j', (environment, sentence) => {
    expect(() => readSettings(environment)).toThrow(sentence);
  });

  it('that the port is busy', async () => {
    const { port } = new URL(server.url);
    await expect(start({ ...(await spareDatabase()), PORT: port })).rejects.toThrow(
      `Port ${port} on 127.0.0.1 is already in use`,
    );
  });

  it('that the data folder is in use', async () => {
    const environment = await spareDatabase('');
    const first = await start(environment);
    await expect(start(environment)).rejects.toThrow(
      `The data folder ${environment.DATA_DIR} is in use by another Spinneret.`,
    );
    await first.close();
  });

  it.each([
    [`UPDATE _prisma_migrations SET checksum = 'edited'`, /migration \w+ differs/],
    [
      `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_future')`,
      /newer Spinneret/,
    ],
  ])('that the database is not of this release: %#', async (sql, sentence) => {
    const environment = await spareDatabase();
    const first = await start(environment);
    await first.services.database.$executeRawUnsafe(sql);
    await first.close();
    await expect(start(environment)).rejects.toThrow(sentence);
  });
});

it('takes an empty setting as one that is not given', () => {
  expect(readSettings({ PORT: ' ', DATABASE_URL: '' })).toEqual(readSettings({}));
});
