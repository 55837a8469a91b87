import { readFileSync, writeFileSync } from 'node:fs';
import type { VariantId } from '@spinneret/engine';
import type { GameFit, StoredModel } from '@spinneret/solver/bench';

const MODEL_FILE = 'packages/solver/src/model/model.json';
const KERNEL_FILE = 'packages/solver/src/model/kernel.json';
const MOST_STEPS = 32_767;

/** Says whether that changed the file. */
function writeJson(file: string, content: object): boolean {
  const text = `${JSON.stringify(content, null, 2)}\n`;
  if (text === readFileSync(file, 'utf8')) return false;
  writeFileSync(file, text);
  return true;
}

const readModel = (): StoredModel => JSON.parse(readFileSync(MODEL_FILE, 'utf8')) as StoredModel;

export function writeKernel(modules: object): boolean {
  return writeJson(KERNEL_FILE, modules);
}

export function writeWeights(weights: Float32Array): void {
  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / MOST_STEPS;
  const steps = Int16Array.from(weights, (weight) => Math.round(weight / step));
  writeJson(MODEL_FILE, { ...readModel(), step, weights: Buffer.from(steps.buffer).toString('base64') });
}

export function writeFit(id: VariantId, fit: Omit<GameFit, 'slot'>): void {
  const model = readModel();
  writeJson(MODEL_FILE, { ...model, games: { ...model.games, [id]: { ...model.games[id], ...fit } } });
}
