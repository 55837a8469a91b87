// Builds what has changed. usage: build.ts [prisma | pictures | command | web]…
import { type StepName, STEPS, runStep } from './steps.ts';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in STEPS));
if (unknown) throw new Error(`There is no build step called ${unknown}.`);

for (const name of asked.length > 0 ? asked : Object.keys(STEPS)) await runStep(name as StepName);
