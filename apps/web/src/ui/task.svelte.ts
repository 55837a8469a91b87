import { messageOf } from '../i18n/index.ts';
import { toast } from './toast.svelte.ts';

/** Work that a press begins. It runs once at a time, and says why if it fails. */
export class Task {
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await work().catch((error: unknown) => toast(messageOf(error)));
    this.busy = false;
  }
}
