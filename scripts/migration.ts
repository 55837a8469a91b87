// With a name, writes the migration that brings the database up to schema.prisma. Without, fails if one is needed.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { PrismaPGlite } from 'pglite-prisma-adapter';

const MIGRATIONS = 'prisma/migrations';

interface Bindings {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: unknown): void;
}

declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

/** Prisma's own command line downloads its schema engine. This build of it comes from the lockfile. */
async function loadEngine(): Promise<Bindings> {
  const name = '@prisma/schema-engine-wasm/schema_engine_bg';
  const bindings = (await import(name)) as Bindings;
  const bytes = readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings;
}

const database = await PGlite.create();
const applied = readdirSync(MIGRATIONS).sort();
for (const folder of applied) await database.exec(readFileSync(join(MIGRATIONS, folder, 'migration.sql'), 'utf8'));

const content = readFileSync('prisma/schema.prisma', 'utf8');
const files = [{ path: 'schema.prisma', content }];
const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database));
const engine = await (
  await loadEngine()
).SchemaEngine.new({ datamodels: [['schema.prisma', content]] }, () => {}, adapter);
const difference = await engine.diff({
  from: { tag: 'schemaDatasource', files, configDir: 'prisma' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
await database.close();

const [name] = process.argv.slice(2);
if (difference.exitCode === 0) {
  console.log('The migrations match schema.prisma.');
} else if (name) {
  const folder = join(MIGRATIONS, `${String(applied.length + 1).padStart(4, '0')}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), difference.stdout ?? '');
  console.log(`Wrote ${folder}.`);
} else {
  console.error(`schema.prisma has drifted from the migrations:\n${difference.stdout}`);
}
process.exit(difference.exitCode === 0 || name ? 0 : 1);
