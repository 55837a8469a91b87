// The network's sums in WebAssembly's text format. Plain JavaScript has no vector instructions, and is far slower.
import { AMOUNT_STEPS, HIDDEN_LAYER, KINDS, PLACES, WIDTH } from '@spinneret/solver/bench';
import loadWabt from 'wabt';

const NUMBER_BYTES = 4;
const VECTOR_BYTES = 16;
const PAGE_BYTES = 65_536;
const ROW_BYTES = WIDTH * NUMBER_BYTES;

const constant = (value: number): string => `(i32.const ${value})`;
const addressOf = (place: keyof typeof PLACES): number => PLACES[place] * NUMBER_BYTES;
const get = (name: string): string => `(local.get $${name})`;
const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const advance = (name: string, bytes: number): string => set(name, `(i32.add ${get(name)} ${constant(bytes)})`);
const rowAt = (index: string): string => `(i32.mul ${index} ${constant(ROW_BYTES)})`;
const load = (address: string, offset: number): string => `(v128.load offset=${offset} ${get(address)})`;
const store = (address: string, offset: number, value: string): string =>
  `(v128.store offset=${offset} ${get(address)} ${value})`;
const plus = (one: string, other: string): string => `(f32x4.add ${one} ${other})`;
const times = (one: string, other: string): string => `(f32x4.mul ${one} ${other})`;
const ZERO = '(v128.const i32x4 0 0 0 0)';

/** A row is held in one local for each of its vectors. */
function eachVector(write: (local: string, offset: number) => string): string {
  return Array.from({ length: ROW_BYTES / VECTOR_BYTES }, (_, index) => write(`v${index}`, index * VECTOR_BYTES)).join(
    '\n',
  );
}

const LOCALS = `(local $term i32) (local $end i32) (local $row i32) (local $part i32) (local $pool i32)
  (local $amount v128) (local $dot v128) ${eachVector((local) => `(local $${local} v128)`)}`;
const ROW_OF_TERM = set('row', rowAt(`(i32.load16_u ${get('term')})`));
const HIGH_HALF = `(i32.load16_s offset=2 ${get('term')})`;
const AMOUNT_OF_TERM = set(
  'amount',
  `(f32x4.splat (f32.mul (f32.convert_i32_s ${HIGH_HALF}) (f32.const ${1 / AMOUNT_STEPS})))`,
);
const END_OF_TERMS = `(i32.add ${constant(addressOf('terms'))} (i32.mul ${get('terms')} ${constant(NUMBER_BYTES)}))`;
const ADD_ROW = eachVector((local, offset) => set(local, plus(get(local), times(get('amount'), load('row', offset)))));
const ADD_TO_GRADIENT = eachVector((local, offset) => {
  const place = addressOf('gradients') + offset;
  return store('row', place, plus(load('row', place), times(get('amount'), get(local))));
});

/** Runs `body` for each pooled number, with that as the amount and its row of the hidden layer as the row. */
const eachPooled = (body: string): string => `
  ${set('pool', constant(addressOf('pools')))} ${set('row', constant(HIDDEN_LAYER * ROW_BYTES))}
  (loop $next
    ${set('amount', `(v128.load32_splat ${get('pool')})`)}
    ${body}
    ${advance('pool', NUMBER_BYTES)} ${advance('row', ROW_BYTES)}
    (br_if $next (i32.lt_u ${get('pool')} ${constant(addressOf('pools') + KINDS * ROW_BYTES)})))`;

/** Adds up each part's rows, pools what is above zero by kind, and feeds the pools to the hidden layer. */
const FORWARD = `(func (export "forward") (param $terms i32) (param $bias i32) ${LOCALS}
  (memory.fill ${constant(addressOf('pools'))} ${constant(0)} ${constant(KINDS * ROW_BYTES)})
  ${set('term', constant(addressOf('terms')))} ${set('end', END_OF_TERMS)} ${set('part', constant(addressOf('parts')))}
  (loop $next
    ${ROW_OF_TERM}
    (if ${get('row')}
      (then ${AMOUNT_OF_TERM} ${ADD_ROW})
      (else
        ${set('pool', `(i32.add ${constant(addressOf('pools'))} ${rowAt(HIGH_HALF)})`)}
        ${eachVector((local, offset) => store('part', offset, get(local)))}
        ${eachVector((local, offset) => store('pool', offset, plus(load('pool', offset), `(f32x4.pmax ${get(local)} ${ZERO})`)))}
        ${eachVector((local) => set(local, ZERO))}
        ${advance('part', ROW_BYTES)}))
    ${advance('term', NUMBER_BYTES)}
    (br_if $next (i32.lt_u ${get('term')} ${get('end')})))
  (global.set $partsEnd ${get('part')})
  ${set('row', rowAt(get('bias')))}
  ${eachVector((local, offset) => set(local, load('row', offset)))}
  ${eachPooled(ADD_ROW)}
  ${set('row', constant(addressOf('hidden')))}
  ${eachVector((local, offset) => store('row', offset, get(local)))})`;

const lane = (index: number): string => `(f32x4.extract_lane ${index} ${get('dot')})`;

/** Carries the hidden layer's gradient back to every row that the last `forward` read. */
const BACKWARD = `(func (export "backward") (param $terms i32) (param $bias i32) ${LOCALS}
  ${set('row', constant(addressOf('hiddenGradient')))}
  ${eachVector((local, offset) => set(local, load('row', offset)))}
  ${set('row', rowAt(get('bias')))} ${set('amount', '(v128.const f32x4 1 1 1 1)')} ${ADD_TO_GRADIENT}
  ${eachPooled(`
    ${ADD_TO_GRADIENT}
    ${set('dot', ZERO)}
    ${eachVector((local, offset) => set('dot', plus(get('dot'), times(get(local), load('row', offset)))))}
    (f32.store offset=${addressOf('poolGradients') - addressOf('pools')} ${get('pool')}
      (f32.add (f32.add ${lane(0)} ${lane(1)}) (f32.add ${lane(2)} ${lane(3)})))`)}
  ${set('term', END_OF_TERMS)} ${set('part', '(global.get $partsEnd)')}
  (loop $next
    ${advance('term', -NUMBER_BYTES)}
    ${ROW_OF_TERM}
    (if ${get('row')}
      (then ${AMOUNT_OF_TERM} ${ADD_TO_GRADIENT})
      (else
        ${advance('part', -ROW_BYTES)}
        ${set('pool', `(i32.add ${constant(addressOf('poolGradients'))} ${rowAt(HIGH_HALF)})`)}
        ${eachVector((local, offset) => set(local, `(v128.and ${load('pool', offset)} (f32x4.gt ${load('part', offset)} ${ZERO}))`))}))
    (br_if $next (i32.gt_u ${get('term')} ${constant(addressOf('terms'))}))))`;

const SOURCE = `(module
  (memory (export "memory") ${Math.ceil(addressOf('end') / PAGE_BYTES)})
  (global $partsEnd (mut i32) ${constant(0)})
  ${FORWARD} ${BACKWARD})`;

export async function compileKernel(): Promise<Uint8Array<ArrayBuffer>> {
  const wabt = await loadWabt();
  const module = wabt.parseWat('kernel.wat', SOURCE);
  module.validate();
  return Uint8Array.from(module.toBinary({}).buffer);
}
