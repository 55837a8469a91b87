import { type ESTree, Visitor, parseSync } from 'vite';
import { SCRIPT_FEATURES } from './features.ts';

const OWNERS = { window: 'Window', document: 'Document', navigator: 'Navigator', crypto: 'Crypto', screen: 'Screen' };

const lacking = SCRIPT_FEATURES.filter((feature) => feature.lacking);
const PATHS = new Set(lacking.map(({ owner, member }) => (member ? `${owner}.${member}` : owner)));
const supported = new Set(SCRIPT_FEATURES.flatMap(({ member, lacking }) => (lacking ? [] : [member])));
/** A built script has no types, so a member is known by its name, where nothing older has that name too. */
const MEMBERS = lacking.filter(({ member }) => member && !supported.has(member));
const METHODS = new Set(MEMBERS.map(({ member }) => member));
const ATTRIBUTES = new Set(MEMBERS.flatMap(({ owner, member }) => (owner === 'HTMLElement' ? [member] : [])));

const memberOf = (node: ESTree.Node) =>
  node.type === 'MemberExpression' && !node.computed ? node.property.name : undefined;

function pathOf(node: ESTree.Node): string | undefined {
  if (node.type === 'Identifier') return node.name;
  const owner = node.type === 'MemberExpression' && !node.computed && pathOf(node.object);
  if (!owner) return undefined;
  return /^(window|self|globalThis)$/.test(owner) ? memberOf(node) : `${OWNERS[owner] ?? owner}.${memberOf(node)}`;
}

/** What some scripts use, and a supported browser lacks: globals by their paths, and members as `.name`. */
export function lackingInScripts(scripts: string[]): string[] {
  const found = new Set<string>();
  const declared = new Set<string>();
  const notePath = (node: ESTree.Node) => {
    const path = pathOf(node);
    if (PATHS.has(path) || PATHS.has(`Window.${path}`)) found.add(path);
  };
  const noteCall = ({ callee }: ESTree.CallExpression | ESTree.NewExpression) => {
    notePath(callee);
    if (METHODS.has(memberOf(callee)) && !found.has(pathOf(callee))) found.add(`.${memberOf(callee)}`);
  };
  const declare = ({ key }: { key: ESTree.Node }) => key.type === 'Identifier' && declared.add(`.${key.name}`);
  const visitor = new Visitor({
    CallExpression: noteCall,
    NewExpression: noteCall,
    MemberExpression(node) {
      notePath(node);
      notePath(node.object);
      if (ATTRIBUTES.has(memberOf(node))) found.add(`.${memberOf(node)}`);
    },
    MethodDefinition: declare,
    PropertyDefinition: declare,
    Property: declare,
  });
  for (const script of scripts) {
    visitor.visit(parseSync('built.js', script).program);
    // The build cannot rewrite this, and only puts off the error until it runs.
    if (/\(\?<[=!]/.test(script)) found.add('lookbehind');
  }
  return [...found].filter((name) => !declared.has(name)).sort();
}
