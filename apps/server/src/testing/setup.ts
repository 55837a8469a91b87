// Runs before each test file, in a worker that other files have used.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { afterAll, vi } from 'vitest';

const pglite = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
// While one copy of a module lives, V8 gives its compiled code to every thread that loads the same bytes.
globalThis.keptDatabaseCode ??= WebAssembly.compile(readFileSync(join(pglite, 'pglite.wasm')));

afterAll(() => void vi.useRealTimers());
