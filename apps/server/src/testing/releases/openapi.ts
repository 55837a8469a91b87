interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Field {
  parent: string;
  sentBy: 'client' | 'server';
  required: boolean;
  types: Set<string>;
  values: Set<unknown>;
}

type Fields = Map<string, Field>;

function collect(fields: Fields, name: string, schema: Schema, place: Omit<Field, 'types' | 'values'>) {
  const field = fields.get(name) ?? { ...place, types: new Set(), values: new Set() };
  fields.set(name, field);
  for (const type of [schema.type ?? []].flat()) field.types.add(type);
  for (const value of schema.enum ?? []) field.values.add(value);
  for (const choice of schema.anyOf ?? schema.oneOf ?? []) collect(fields, name, choice, place);
  if (schema.items) collect(fields, `${name}[]`, schema.items, { ...place, parent: name });
  for (const [key, inner] of Object.entries(schema.properties ?? {})) {
    const required = schema.required?.includes(key) ?? false;
    collect(fields, `${name}.${key}`, inner, { ...place, parent: name, required });
  }
}

/** Every route, parameter and field of an OpenAPI document, by a name such as `get /games/{id} 200.player.name`. */
function fieldsOf(document): Fields {
  const fields: Fields = new Map();
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, { parameters = [], requestBody, responses, security }] of Object.entries(methods)) {
      const route = `${method} ${path}`;
      const add = (name: string, schema: Schema, sentBy: Field['sentBy'], required = false) =>
        collect(fields, `${route} ${name}`, schema ?? {}, { parent: route, sentBy, required });
      const json = (part) => part.content?.['application/json']?.schema;
      collect(fields, route, {}, { parent: '', sentBy: 'client', required: false });
      add('identity', {}, 'client', security?.length > 0);
      for (const each of parameters) add(`${each.in}.${each.name}`, each.schema, 'client', each.required);
      if (requestBody) add('body', json(requestBody), 'client', requestBody.required);
      for (const [status, reply] of Object.entries(responses)) add(status, json(reply), 'server');
    }
  }
  return fields;
}

function* changesOf(before: Field, now: Field) {
  const missing = <Item>(some: Set<Item>, from: Set<Item>) => [...some].filter((item) => !from.has(item));
  if (now.values.size > 0) yield* missing(before.values, now.values).map((value) => `has lost the value ${value}`);
  if (before.sentBy === 'client') {
    if (now.required && !before.required) yield 'has become required';
    if (now.types.size > 0) yield* missing(before.types, now.types).map((type) => `no longer takes ${type}`);
  } else {
    if (before.required && !now.required) yield 'may now be left out';
    if (before.types.size > 0) yield* missing(now.types, before.types).map((type) => `may now be ${type}`);
  }
}

/** What would break a program written against the earlier of two OpenAPI documents. */
export function breakingChanges(earlier: object, later: object): string[] {
  const [before, now] = [fieldsOf(earlier), fieldsOf(later)];
  const faults = [];
  for (const [name, field] of before) {
    if (now.has(name)) faults.push(...[...changesOf(field, now.get(name))].map((change) => `${name} ${change}`));
    else if (!field.parent || now.has(field.parent)) faults.push(`${name} has gone`);
  }
  for (const [name, { parent, sentBy, required }] of now) {
    if (sentBy === 'client' && required && !before.has(name) && before.has(parent)) {
      faults.push(`${name} is new and required`);
    }
  }
  return faults;
}
