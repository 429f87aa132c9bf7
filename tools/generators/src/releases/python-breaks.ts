/** Finds what would break a step or a test that was written against a release's Python module. */
import type { Parameter, PythonModule, PythonName } from '../python-module/python-module';

const isVariadic = ({ kind }: Parameter) => kind.startsWith('VAR_');
const hasPlace = ({ kind }: Parameter) => kind.startsWith('POSITIONAL_');
const hasKeyword = ({ kind }: Parameter) => kind === 'POSITIONAL_OR_KEYWORD' || kind === 'KEYWORD_ONLY';
const isRequired = (parameter: Parameter) => parameter.default === undefined && !isVariadic(parameter);

const holds = (wide: string[] = [], narrow: string[] = []) =>
  wide.includes('Any') || wide.includes('object') || narrow.every((type) => wide.includes(type));

/** The parameter that now gets what callers have passed as `old`. */
function successorOf(old: Parameter, place: number, now: Parameter[]): Parameter | undefined {
  if (isVariadic(old)) return now.find(({ kind }) => kind === old.kind);
  return hasKeyword(old) ? now.find((each) => hasKeyword(each) && each.name === old.name) : now[place];
}

function* compareParameters(old: Parameter[], now: Parameter[], name: string): Generator<string> {
  const successors = old.map((each, place) => successorOf(each, place, now));
  for (const [place, before] of old.entries()) {
    const [after, at] = [successors[place], `${name}(${before.name})`];
    if (!after) {
      yield `${at} is gone`;
      continue;
    }
    if (hasPlace(before) && !(hasPlace(after) && now[place] === after)) yield `${at} has another place`;
    if (!isRequired(before) && isRequired(after)) yield `${at} is now required`;
    else if (!isRequired(before) && before.default !== after.default) yield `${at} has another default`;
    if (!holds(after.types, before.types)) yield `${at} takes fewer types`;
  }
  for (const added of now.filter((each) => !successors.includes(each) && isRequired(each)))
    yield `${name}(${added.name}) is now required`;
}

function* compareName(old: PythonName, now: PythonName | undefined, name: string): Generator<string> {
  if (now?.kind !== old.kind) {
    yield now
      ? `${name} is no longer ${old.kind.startsWith('a') ? 'an' : 'a'} ${old.kind}`
      : `${name} is gone`;
    return;
  }
  yield* compareParameters(old.parameters ?? [], now.parameters ?? [], name);
  if (!holds(old.types, now.types)) yield `${name} has another type`;
  for (const base of old.bases ?? [])
    if (!now.bases?.includes(base)) yield `${name} no longer derives from ${base}`;
}

export const findPythonBreaks = (old: PythonModule, now: PythonModule): string[] =>
  Object.entries(old).flatMap(([name, before]) => [...compareName(before, now[name], name)]);
