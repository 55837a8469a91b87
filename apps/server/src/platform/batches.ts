/** Milliseconds. A statement costs as much as about twenty of its rows, so a crowd's are worth waiting for. */
export const GATHERING_TIME = 10;

interface Waiting<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

interface Options {
  /** A batch's answers are all taken up in one turn of the event loop, so this bounds how long others wait. */
  most?: number;
  /** Milliseconds for which a busy queue lets the next batch gather. */
  gatherFor?: number;
}

/**
 * Answers many askers with one statement: what arrives while one runs goes into the next. A lone asker never waits,
 * a crowd holds one connection, and nobody gets an answer that was begun before they asked.
 */
export class Batches<Item, Answer> {
  private readonly waiting: Waiting<Item, Answer>[] = [];
  private running = false;

  /** `answerAll` keeps the order. If it fails, every asker in the batch fails. */
  constructor(
    private readonly answerAll: (items: Item[]) => Promise<Answer[]>,
    private readonly options: Options = {},
  ) {}

  ask(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (this.running) return;
      this.running = true;
      // Messages that have already arrived share the statement.
      setImmediate(() => void this.flush());
    });
  }

  private async flush(): Promise<void> {
    const { most = Infinity, gatherFor } = this.options;
    const batch = this.waiting.splice(0, most);
    if (batch.length > 0) await this.answer(batch);
    const busy = batch.length > 1 || this.waiting.length > 0;
    if (busy && gatherFor) setTimeout(() => void this.flush(), gatherFor);
    else if (this.waiting.length > 0) void this.flush();
    else this.running = false;
  }

  private async answer(batch: Waiting<Item, Answer>[]): Promise<void> {
    try {
      const answers = await this.answerAll(batch.map(({ item }) => item));
      batch.forEach((waiting, index) => waiting.resolve(answers[index]!));
    } catch (error) {
      for (const waiting of batch) waiting.reject(error);
    }
  }
}

/** Turns a read of many items into a read of one, with a queue for each source, such as a pool or a transaction. */
export function batched<Source extends object, Item, Answer>(
  answerAll: (source: Source, items: Item[]) => Promise<Answer[]>,
  options?: Options,
): (source: Source, item: Item) => Promise<Answer> {
  const queues = new WeakMap<Source, Batches<Item, Answer>>();
  return (source, item) => {
    const queue = queues.get(source) ?? new Batches((items: Item[]) => answerAll(source, items), options);
    queues.set(source, queue);
    return queue.ask(item);
  };
}
