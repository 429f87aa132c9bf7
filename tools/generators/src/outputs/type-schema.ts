/** The schema of what `JSON.stringify` makes of a value of some TypeScript type. */
import ts from 'typescript';
import type { Schema } from '../json-schema';

const { TypeFlags } = ts;

const has = (type: ts.Type, flags: ts.TypeFlags) => (type.flags & flags) !== 0;
const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const isLeftOut = (type: ts.Type) => has(type, TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Never);

export function anyOf(schemas: Schema[]): Schema {
  const forms = schemas.flatMap((schema) => schema.anyOf ?? [schema]);
  const distinct = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
  return distinct.length === 1 && distinct[0] ? distinct[0] : { anyOf: distinct };
}

function objectSchema(checker: ts.TypeChecker, type: ts.Type, outer: ts.Type[]): Schema {
  const fields = checker
    .getPropertiesOfType(type)
    .map((field) => ({ name: field.name, type: checker.getTypeOfSymbol(field), flags: field.flags }))
    .filter((field) => !membersOf(field.type).every(isLeftOut))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const values = type.getStringIndexType();
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, type }) => [name, schemaOf(checker, type, outer)])),
    required: fields
      .filter(({ type, flags }) => !(flags & ts.SymbolFlags.Optional) && !membersOf(type).some(isLeftOut))
      .map(({ name }) => name),
    ...(values && { additionalProperties: schemaOf(checker, values, outer) }),
  };
}

function formOf(checker: ts.TypeChecker, type: ts.Type, outer: ts.Type[]): Schema {
  if (has(type, TypeFlags.Any | TypeFlags.Unknown) || outer.includes(type)) return {};
  if (has(type, TypeFlags.StringLike) || type.getSymbol()?.name === 'Date') return { type: 'string' };
  if (has(type, TypeFlags.NumberLike)) return { type: 'number' };
  if (has(type, TypeFlags.BooleanLike)) return { type: 'boolean' };
  if (has(type, TypeFlags.Null)) return { type: 'null' };
  const items = checker.isArrayLikeType(type) && type.getNumberIndexType();
  if (items) return { type: 'array', items: schemaOf(checker, items, [...outer, type]) };
  return objectSchema(checker, type, [...outer, type]);
}

/** `outer` are the types around it. Where a type contains itself, anything is allowed. */
export function schemaOf(checker: ts.TypeChecker, type: ts.Type, outer: ts.Type[] = []): Schema {
  const members = membersOf(type).filter((member) => !isLeftOut(member));
  const words = members.filter((member) => member.isStringLiteral()).map(({ value }) => value);
  return anyOf([
    ...(words.length > 0 ? [{ type: 'string', enum: words.toSorted() }] : []),
    ...members.filter((member) => !member.isStringLiteral()).map((each) => formOf(checker, each, outer)),
  ]);
}
