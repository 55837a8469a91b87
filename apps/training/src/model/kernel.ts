// The network's sums in WebAssembly's text format. They are written once, and compiled for two sets of instructions.
import { AMOUNT_STEPS, HIDDEN_LAYER, KINDS, PLACES, WIDTH } from '@spinneret/solver/bench';
import loadWabt from 'wabt';
import { type Instructions, SCALAR, VECTOR } from './instructions.ts';

const NUMBER_BYTES = 4;
const PAGE_BYTES = 65_536;
const ROW_BYTES = WIDTH * NUMBER_BYTES;

const constant = (value: number): string => `(i32.const ${value})`;
const addressOf = (place: keyof typeof PLACES): number => PLACES[place] * NUMBER_BYTES;
const get = (name: string): string => `(local.get $${name})`;
const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const advance = (name: string, bytes: number): string => set(name, `(i32.add ${get(name)} ${constant(bytes)})`);
const rowAt = (index: string): string => `(i32.mul ${index} ${constant(ROW_BYTES)})`;
const ROW_OF_TERM = set('row', rowAt(`(i32.load16_u ${get('term')})`));
const HIGH_HALF = `(i32.load16_s offset=2 ${get('term')})`;
const END_OF_TERMS = `(i32.add ${constant(addressOf('terms'))} (i32.mul ${get('terms')} ${constant(NUMBER_BYTES)}))`;

function sourceOf(instructions: Instructions): string {
  const { type, lanes, plus, times, all, splat, loadSplat, positivePart, wherePositive, sumOfLanes } = instructions;
  const vectorBytes = lanes * NUMBER_BYTES;
  const zero = all(0);
  const load = (address: string, offset: number): string => `(${type}.load offset=${offset} ${get(address)})`;
  const store = (address: string, offset: number, value: string): string =>
    `(${type}.store offset=${offset} ${get(address)} ${value})`;

  /** A row is held in one local for each of its vectors. */
  const eachVector = (write: (local: string, offset: number) => string): string =>
    Array.from({ length: WIDTH / lanes }, (_, index) => write(`v${index}`, index * vectorBytes)).join('\n');

  const locals = `(local $term i32) (local $end i32) (local $row i32) (local $part i32) (local $pool i32)
    (local $amount ${type}) (local $dot ${type}) ${eachVector((local) => `(local $${local} ${type})`)}`;
  const amountOfTerm = set(
    'amount',
    splat(`(f32.mul (f32.convert_i32_s ${HIGH_HALF}) (f32.const ${1 / AMOUNT_STEPS}))`),
  );
  const addRow = eachVector((local, offset) => set(local, plus(get(local), times(get('amount'), load('row', offset)))));
  const addToGradient = eachVector((local, offset) => {
    const place = addressOf('gradients') + offset;
    return store('row', place, plus(load('row', place), times(get('amount'), get(local))));
  });

  /** Runs `body` for each pooled number, with that as the amount and its row of the hidden layer as the row. */
  const eachPooled = (body: string): string => `
    ${set('pool', constant(addressOf('pools')))} ${set('row', constant(HIDDEN_LAYER * ROW_BYTES))}
    (loop $next
      ${set('amount', loadSplat(get('pool')))}
      ${body}
      ${advance('pool', NUMBER_BYTES)} ${advance('row', ROW_BYTES)}
      (br_if $next (i32.lt_u ${get('pool')} ${constant(addressOf('pools') + KINDS * ROW_BYTES)})))`;

  /** Adds up each part's rows, pools what is above zero by kind, and feeds the pools to the hidden layer. */
  const forward = `(func (export "forward") (param $terms i32) (param $bias i32) ${locals}
    (memory.fill ${constant(addressOf('pools'))} ${constant(0)} ${constant(KINDS * ROW_BYTES)})
    ${set('term', constant(addressOf('terms')))} ${set('end', END_OF_TERMS)} ${set('part', constant(addressOf('parts')))}
    (loop $next
      ${ROW_OF_TERM}
      (if ${get('row')}
        (then ${amountOfTerm} ${addRow})
        (else
          ${set('pool', `(i32.add ${constant(addressOf('pools'))} ${rowAt(HIGH_HALF)})`)}
          ${eachVector((local, offset) => store('part', offset, get(local)))}
          ${eachVector((local, offset) => store('pool', offset, plus(load('pool', offset), positivePart(get(local)))))}
          ${eachVector((local) => set(local, zero))}
          ${advance('part', ROW_BYTES)}))
      ${advance('term', NUMBER_BYTES)}
      (br_if $next (i32.lt_u ${get('term')} ${get('end')})))
    (global.set $partsEnd ${get('part')})
    ${set('row', rowAt(get('bias')))}
    ${eachVector((local, offset) => set(local, load('row', offset)))}
    ${eachPooled(addRow)}
    ${set('row', constant(addressOf('hidden')))}
    ${eachVector((local, offset) => store('row', offset, get(local)))})`;

  /** Carries the hidden layer's gradient back to every row that the last `forward` read. */
  const backward = `(func (export "backward") (param $terms i32) (param $bias i32) ${locals}
    ${set('row', constant(addressOf('hiddenGradient')))}
    ${eachVector((local, offset) => set(local, load('row', offset)))}
    ${set('row', rowAt(get('bias')))} ${set('amount', all(1))} ${addToGradient}
    ${eachPooled(`
      ${addToGradient}
      ${set('dot', zero)}
      ${eachVector((local, offset) => set('dot', plus(get('dot'), times(get(local), load('row', offset)))))}
      (f32.store offset=${addressOf('poolGradients') - addressOf('pools')} ${get('pool')}
        ${sumOfLanes(get('dot'))})`)}
    ${set('term', END_OF_TERMS)} ${set('part', '(global.get $partsEnd)')}
    (loop $next
      ${advance('term', -NUMBER_BYTES)}
      ${ROW_OF_TERM}
      (if ${get('row')}
        (then ${amountOfTerm} ${addToGradient})
        (else
          ${advance('part', -ROW_BYTES)}
          ${set('pool', `(i32.add ${constant(addressOf('poolGradients'))} ${rowAt(HIGH_HALF)})`)}
          ${eachVector((local, offset) => set(local, wherePositive(load('part', offset), load('pool', offset))))}))
      (br_if $next (i32.gt_u ${get('term')} ${constant(addressOf('terms'))}))))`;

  return `(module
    (memory (export "memory") ${Math.ceil(addressOf('end') / PAGE_BYTES)})
    (global $partsEnd (mut i32) ${constant(0)})
    ${forward} ${backward})`;
}

/** The content of kernel.json: both modules, in base 64. */
export async function compileKernel(): Promise<{ vector: string; scalar: string }> {
  const wabt = await loadWabt();
  function compile(instructions: Instructions): string {
    const module = wabt.parseWat('kernel.wat', sourceOf(instructions));
    module.validate();
    return Buffer.from(module.toBinary({}).buffer).toString('base64');
  }
  return { vector: compile(VECTOR), scalar: compile(SCALAR) };
}
