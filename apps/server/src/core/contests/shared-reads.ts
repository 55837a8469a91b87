import { setTimeout } from 'node:timers/promises';

/** Milliseconds. When many ask at once, more are on their way. */
const GATHERING_TIME = 10;

interface Turn<Value> {
  answer: Promise<Value>;
  askers: number;
  begun: boolean;
}

/**
 * Lets those who ask for the same thing at about the same time share one read. Nobody is given a read that began
 * before they asked, so an answer is as fresh as one of their own, whichever node made the last change.
 */
export class SharedReads<Value> {
  private readonly latest = new Map<string, Turn<Value>>();

  constructor(private readonly read: (key: string) => Promise<Value>) {}

  ask(key: string): Promise<Value> {
    const before = this.latest.get(key);
    if (before && !before.begun) {
      before.askers++;
      return before.answer;
    }
    const turn: Turn<Value> = {
      askers: 1,
      begun: false,
      answer: this.after(before).then(() => {
        turn.begun = true;
        return this.read(key);
      }),
    };
    this.latest.set(key, turn);
    void this.after(turn).then(() => this.latest.get(key) === turn && this.latest.delete(key));
    return turn.answer;
  }

  private async after(turn: Turn<Value> | undefined): Promise<void> {
    await turn?.answer.catch(() => undefined);
    if (turn && turn.askers > 1) await setTimeout(GATHERING_TIME);
  }
}
