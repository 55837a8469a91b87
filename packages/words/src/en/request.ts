/** Why a request does not fit its schema. */
export const request = {
  'request.in': 'In {place}: {fault}',
  'request.missing': 'This is needed, but was left out.',
  'request.misspelt': 'There is no field {found}. Write it as "{meant}".',
  'request.oneOf': 'This must be one of {choices}, but is {found}.',
  'request.kind':
    'This must be {kind, select, string {text} number {a number} int {a whole number} boolean {true or false} array {a list} tuple {a list} object {an object} other {of another kind}}, but is {found}.',
  'request.tooBig':
    '{kind, select, string {This must have at most {most, plural, one {# character} other {# characters}}.} array {This must have at most {most, plural, one {# item} other {# items}}.} other {This must be at most {most, number}.}}',
  'request.tooSmall':
    '{kind, select, string {This must have at least {least, plural, one {# character} other {# characters}}.} array {This must have at least {least, plural, one {# item} other {# items}}.} other {This must be at least {least, number}.}}',
  'request.notText': 'This holds a character that is not text.',
  'request.unfit': 'This cannot be {found}.',
  'request.id': 'This is not an id.',
  'request.date': 'A date is written YYYY-MM-DD.',
  'request.month': 'A month is written YYYY-MM.',
  'request.topic': 'A topic is race:ID, club:ID or boards:VARIANT.',
  'request.uuid': 'This must be a UUID, such as 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b.',
} as const;
