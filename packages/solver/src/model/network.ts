import compiled from './kernel.json' with { type: 'json' };
import { GAME_OUTPUT, HIDDEN_BIAS, KINDS, MAX_PARTS, MAX_TERMS, OUTPUT, ROW_COUNT, Terms, WIDTH } from './rows.ts';

/** Where the kernel keeps each thing, counted in numbers. The weights come first, and their gradients last. */
export const PLACES = (() => {
  const terms = ROW_COUNT * WIDTH;
  const parts = terms + MAX_TERMS;
  const pools = parts + MAX_PARTS * WIDTH;
  const hidden = pools + KINDS * WIDTH;
  const hiddenGradient = hidden + WIDTH;
  const poolGradients = hiddenGradient + WIDTH;
  const gradients = poolGradients + KINDS * WIDTH;
  return { terms, parts, pools, hidden, hiddenGradient, poolGradients, gradients, end: gradients + terms };
})();

/** The slope of a hidden unit below zero. With none, a unit that fell silent would never learn again. */
export const LEAK = 0.05;

/** The sums that take all the time, as WebAssembly. `npm run train` writes it. */
interface Kernel {
  memory: { buffer: ArrayBuffer };
  forward(terms: number, biasRow: number): void;
  backward(terms: number, biasRow: number): void;
}

// Node and browsers both have this, but only the browser's types name it.
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Safari before 16.4 has no vector instructions, and nor do some virtual processors. */
function compileKernel(): object {
  try {
    return new WebAssembly.Module(bytesOf(compiled.vector));
  } catch {
    return new WebAssembly.Module(bytesOf(compiled.scalar));
  }
}

/** Gives the log-odds of a win for the position that `input` holds. */
export class Network {
  readonly kernel: Kernel;
  readonly numbers: Float32Array;
  readonly weights: Float32Array;
  readonly input: Terms;

  constructor() {
    this.kernel = new WebAssembly.Instance(compileKernel()).exports;
    const { buffer } = this.kernel.memory;
    this.numbers = new Float32Array(buffer);
    this.weights = this.numbers.subarray(0, PLACES.terms);
    this.input = new Terms(new Int32Array(buffer).subarray(PLACES.terms, PLACES.parts));
  }

  /** `slot` is the game's place among the model's games. */
  logOdds(slot: number): number {
    const { numbers } = this;
    this.kernel.forward(this.input.size, HIDDEN_BIAS + slot);
    const own = (GAME_OUTPUT + slot) * WIDTH;
    const hidden = PLACES.hidden;
    let sum = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const level = numbers[hidden + unit]!;
      sum += (level > 0 ? level : LEAK * level) * (numbers[OUTPUT * WIDTH + unit]! + numbers[own + unit]!);
    }
    return sum;
  }
}
