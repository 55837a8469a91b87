// PGlite never calls fsync as it comes, so a power cut would lose what it had committed.
import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { flushFolder, renameDurably } from '../flush.ts';

/** The part of Emscripten's file system that PGlite's types leave out. It calls `fsync` only if there is one. */
interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  /** Turns Node's errors into the system's. */
  tryFSOperation<Value>(operation: () => Value): Value;
}

class FlushingFS extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const system = NODEFS as unknown as NodeFileSystem;
      system.stream_ops.fsync = ({ nfd }) => system.tryFSOperation(() => (fs.fsyncSync(nfd), 0));
    });
    return { emscriptenOpts };
  }
}

/** Made aside, so that a first start that is cut short leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const fresh = `${folder}.new`;
  fs.rmSync(fresh, { recursive: true, force: true });
  await (await PGlite.create(fresh)).close();
  await flushFolder(fresh);
  await renameDurably(fresh, folder);
}

/** Opens the database in a folder, or makes it. Each commit is on the disk before it is answered. */
export async function openPGlite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await create(folder);
  // -F turns fsync off, and the usual fdatasync does nothing in this build.
  const startParams = PGlite.defaultStartParams.flatMap((flag) =>
    flag === '-F' ? ['-c', 'wal_sync_method=fsync'] : flag,
  );
  return PGlite.create({ fs: new FlushingFS(folder), startParams });
}
