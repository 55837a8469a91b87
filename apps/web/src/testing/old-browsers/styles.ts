import type { Identifier } from '@mdn/browser-compat-data';
import { parse, walk } from 'css-tree';
import { MDN, isLacking } from './features.ts';

const { properties, selectors, types, 'at-rules': atRules } = MDN.css;
const FUNCTIONS = { ...types.color, ...types.gradient, ...types['easing-function'], ...types['basic-shape'], ...types };
const UNITS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_large: /^lv/,
  container_query_length_units: /^cq/,
};

function unitOf(unit: string): Identifier | undefined {
  return types.length[Object.keys(UNITS).find((name) => UNITS[name].test(unit)) ?? unit];
}

/** What a style sheet uses outside `@supports`, and a supported browser lacks. */
export function lackingInStyles(css: string): string[] {
  const found = new Set<string>();
  const note = (name: string, feature?: Identifier) => void (isLacking(feature, true) && found.add(name));
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const property = this.declaration?.property;
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    if (node.type === 'Atrule') note(`@${node.name}`, atRules[node.name]);
    if (node.type === 'Feature') note(`@media (${node.name})`, atRules.media[node.name]);
    if (node.type === 'Declaration') note(node.property, properties[node.property]);
    if (node.type === 'Function') note(`${node.name}()`, FUNCTIONS[node.name]);
    if (node.type === 'Dimension') note(node.unit, unitOf(node.unit));
    if (/^Pseudo/.test(node.type)) note(`:${node.name}`, selectors[node.name]);
    if (node.type === 'Nth' && node.selector) note(':nth-child(of)', selectors['nth-child'].of_syntax);
    if (node.type === 'Identifier' && property && !found.has(property)) {
      note(`${property}: ${node.name}`, properties[property]?.[node.name]);
    }
  });
  return [...found].sort();
}
