/** Arithmetic on vectors of 32-bit numbers, in WebAssembly's text format. */
export interface Instructions {
  type: 'v128' | 'f32';
  lanes: number;
  all: (number: number) => string;
  splat: (number: string) => string;
  loadSplat: (address: string) => string;
  plus: (one: string, other: string) => string;
  times: (one: string, other: string) => string;
  positivePart: (vector: string) => string;
  /** `value` in the lanes where `test` is above zero, and zero in the others. */
  wherePositive: (test: string, value: string) => string;
  sumOfLanes: (vector: string) => string;
}

export const VECTOR: Instructions = {
  type: 'v128',
  lanes: 4,
  all: (number) => `(v128.const f32x4 ${number} ${number} ${number} ${number})`,
  splat: (number) => `(f32x4.splat ${number})`,
  loadSplat: (address) => `(v128.load32_splat ${address})`,
  plus: (one, other) => `(f32x4.add ${one} ${other})`,
  times: (one, other) => `(f32x4.mul ${one} ${other})`,
  positivePart: (vector) => `(f32x4.pmax ${vector} ${VECTOR.all(0)})`,
  wherePositive: (test, value) => `(v128.and ${value} (f32x4.gt ${test} ${VECTOR.all(0)}))`,
  sumOfLanes(vector) {
    const lane = (index: number): string => `(f32x4.extract_lane ${index} ${vector})`;
    return `(f32.add (f32.add ${lane(0)} ${lane(1)}) (f32.add ${lane(2)} ${lane(3)}))`;
  },
};

/** Vectors of one lane, for engines without SIMD. Only training adds across lanes, so hints are the same to the bit. */
export const SCALAR: Instructions = {
  type: 'f32',
  lanes: 1,
  all: (number) => `(f32.const ${number})`,
  splat: (number) => number,
  loadSplat: (address) => `(f32.load ${address})`,
  plus: (one, other) => `(f32.add ${one} ${other})`,
  times: (one, other) => `(f32.mul ${one} ${other})`,
  // Exact, and without the branch that `f32.max` costs and that could not be predicted.
  positivePart: (number) => `(f32.mul (f32.add ${number} (f32.abs ${number})) (f32.const 0.5))`,
  wherePositive: (test, value) => `(select ${value} ${SCALAR.all(0)} (f32.gt ${test} ${SCALAR.all(0)}))`,
  sumOfLanes: (number) => number,
};
