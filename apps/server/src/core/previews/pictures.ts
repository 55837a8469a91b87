import { LRUCache } from 'lru-cache';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import type { Limits } from '../../platform/limits.ts';
import { PATHS } from '../../platform/paths.ts';
import { Threads } from '../../platform/threads.ts';
import type { Poster } from './drawing/poster.ts';

export const MAX_WAITING_PICTURES = 64;
const CACHE_BYTES = 16 * 1024 * 1024;

/** Draws posters in one worker thread, and keeps the latest. */
export class Pictures {
  private readonly pool = new Threads<Poster, Uint8Array>(PATHS.pictureWorker, 1);
  private readonly cache = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (picture) => picture.length,
  });
  private readonly waiting = new Map<string, Promise<Buffer>>();
  /** An address has one picture in the thread's queue at a time, so others never wait behind all that it asks for. */
  private readonly lanes = new Lanes(1);

  constructor(private readonly limits: Limits) {}

  /** Only a picture that has to be drawn counts against the address. */
  async of(key: string, poster: Poster, address: string): Promise<Buffer> {
    if (!this.known(key)) await this.limits.spend('pictures', address);
    return this.known(key) ?? this.enqueue(key, poster, address);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private known(key: string): Buffer | Promise<Buffer> | undefined {
    return this.cache.get(key) ?? this.waiting.get(key);
  }

  private enqueue(key: string, poster: Poster, address: string): Promise<Buffer> {
    if (this.waiting.size >= MAX_WAITING_PICTURES) throw new Failure('unavailable', 'error.picturesBusy');
    const drawn = this.lanes.run(address, () => this.draw(key, poster)).finally(() => this.waiting.delete(key));
    this.waiting.set(key, drawn);
    return drawn;
  }

  private async draw(key: string, poster: Poster): Promise<Buffer> {
    const picture = Buffer.from(await this.pool.run(poster));
    this.cache.set(key, picture);
    return picture;
  }
}
