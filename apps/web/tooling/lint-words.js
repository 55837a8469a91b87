// ESLint rules that keep what a player reads or hears in the catalogue. ESLint loads no TypeScript, so this is plain.

/** Attributes, props and fields that are read or heard, where even one small word is text. */
const SHOWN_NAME =
  /^(aria-(label|description|roledescription|valuetext|placeholder)|alt|placeholder|label|title|text|lead|hint|description|detail|caption|message)$/;
const SHOWING_CALL = /^(toast|announce|alert|confirm)$/;

/** Attributes and calls whose strings are code, however they look. */
const CODE_NAME = /^(class|style|d|points|viewBox|transform|rel|sizes|autocomplete|aria-keyshortcuts|aria-\w+by)$/;
const CODE_CALL =
  /^(querySelector(All)?|closest|includes|matches|matchMedia|MediaQuery|setProperty|RangeError|TypeError)$/;
const CODE_TEXT = [
  /^(GET|POST|PUT|PATCH|DELETE) \//,
  /^(Arrow(Up|Down|Left|Right)|Page(Up|Down)|Escape|Enter|Backspace|Tab|Home|End|(Key|Digit|Numpad)\w?)$/,
  /[a-z]\(|(^|\d)(px|ms|rem|deg)\b/,
];

/** A capitalised word, or a word beside a space. Keys, ids and paths have neither. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}+(?![\p{L}\d])|\p{L}{2}[,.:;!?]? | \p{Ll}{2}/u;
const WORD = /\p{L}{2}/u;
const KEY = /^[a-z]+\.[\w.-]*$/;
const NAMES = /Spinneret|PySolFC/g;

const SPEAKING_CALL = /^(t|say|messageOf|ordinal|cardName|suitName|variantName|variantLine)$/;

function nameOf(node) {
  return String(node?.property?.name ?? node?.name ?? node?.value);
}

/** Whether a string ends up `shown`, is `code`, or could be either. */
function useOf(node) {
  const { parent } = node;
  switch (parent.type) {
    case 'ConditionalExpression':
      return parent.test === node ? 'code' : useOf(parent);
    case 'BinaryExpression':
      return parent.operator === '+' ? useOf(parent) : 'code';
    case 'LogicalExpression':
    case 'TemplateLiteral':
      return useOf(parent);
    case 'SvelteMustacheTag':
      return /Attribute|Directive/.test(parent.parent.type) ? useOf(parent) : 'shown';
    case 'SvelteAttribute':
      if (SHOWN_NAME.test(nameOf(parent.key))) return 'shown';
      return CODE_NAME.test(nameOf(parent.key)) ? 'code' : 'either';
    case 'Property':
      return parent.value === node && SHOWN_NAME.test(nameOf(parent.key)) ? 'shown' : 'either';
    case 'CallExpression':
    case 'NewExpression':
      if (SHOWING_CALL.test(nameOf(parent.callee)) && parent.arguments[0] === node) return 'shown';
      return CODE_CALL.test(nameOf(parent.callee)) ? 'code' : 'either';
    case 'ArrayExpression':
      return useOf(parent) === 'code' ? 'code' : 'either';
    default:
      return /^(Import|Export(All|Named)|TS[LT]|SwitchCase|SvelteStyleDirective)/.test(parent.type) ? 'code' : 'either';
  }
}

function isText(text, use) {
  const words = text.replace(NAMES, '');
  if (use === 'code' || KEY.test(text) || !WORD.test(words)) return false;
  return use === 'shown' || (PROSE.test(words) && !CODE_TEXT.some((pattern) => pattern.test(text)));
}

/** @type {import('eslint').Rule.RuleModule} */
const noStrayText = {
  meta: {
    messages: {
      text: 'Take "{{text}}" from the catalogue.',
      locale: 'Format with the helpers of i18n/, which follow the language on show.',
    },
  },
  create(context) {
    function check(node, text, use) {
      if (/^en(-[A-Z]{2})?$/.test(text)) context.report({ node, messageId: 'locale' });
      else if (isText(text, use)) context.report({ node, messageId: 'text', data: { text: text.trim().slice(0, 40) } });
    }
    return {
      SvelteText: (node) => check(node, node.value, node.parent.type === 'SvelteStyleElement' ? 'code' : 'shown'),
      'Literal, SvelteLiteral': (node) => typeof node.value === 'string' && check(node, node.value, useOf(node)),
      TemplateElement: (node) => check(node, node.value.raw, useOf(node)),
    };
  },
};

/** @type {import('eslint').Rule.RuleModule} */
const noEarlyWords = {
  meta: { messages: { early: 'The words arrive after a module has run. Keep the key, and say it when it is shown.' } },
  create: (context) => ({
    CallExpression(node) {
      if (node.callee.type !== 'Identifier' || !SPEAKING_CALL.test(node.callee.name)) return;
      const around = context.sourceCode.getAncestors(node);
      if (around.some(({ type }) => /Function|PropertyDefinition/.test(type))) return;
      const script = around.find(({ type }) => type === 'SvelteScriptElement');
      const inModule = script?.startTag.attributes.some(({ key }) => key.name === 'module');
      if (inModule || !context.filename.endsWith('.svelte')) context.report({ node, messageId: 'early' });
    },
  }),
};

export const words = { rules: { 'no-stray-text': noStrayText, 'no-early-words': noEarlyWords } };
