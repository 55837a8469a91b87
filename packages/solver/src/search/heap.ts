/** Whole numbers, taken out by highest priority. */
export class Heap {
  size = 0;
  private items = new Int32Array(256);
  private priorities = new Float32Array(256);

  clear(): void {
    this.size = 0;
  }

  push(item: number, priority: number): void {
    if (this.size === this.items.length) this.grow();
    const { items, priorities } = this;
    let place = this.size++;
    while (place > 0) {
      const above = (place - 1) >> 1;
      if (priorities[above]! >= priority) break;
      items[place] = items[above]!;
      priorities[place] = priorities[above]!;
      place = above;
    }
    items[place] = item;
    priorities[place] = priority;
  }

  pop(): number {
    const { items, priorities } = this;
    const best = items[0]!;
    const size = --this.size;
    const priority = priorities[size]!;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && priorities[child + 1]! > priorities[child]!) child++;
      if (priorities[child]! <= priority) break;
      items[place] = items[child]!;
      priorities[place] = priorities[child]!;
      place = child;
    }
    items[place] = items[size]!;
    priorities[place] = priority;
    return best;
  }

  private grow(): void {
    const { items, priorities } = this;
    this.items = new Int32Array(2 * items.length);
    this.priorities = new Float32Array(2 * items.length);
    this.items.set(items);
    this.priorities.set(priorities);
  }
}
