import { fileOf, textOf, withChanges } from './files';
import { merge } from './merge';

/** Null stands for a side without the file. */
function merged(path: string, ...texts: [base: string, mine: string, theirs: string]) {
  const [base, mine, theirs] = texts.map((text) => (text === null ? [] : [fileOf(path, text)]));
  const { changes, overlaps } = merge({ base, mine, theirs });
  const [file] = withChanges(theirs, changes);
  return [file ? textOf(file) : null, overlaps.length > 0];
}

test.each([
  ['lines apart', 'a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n', false],
  ['lines that touch', 'a\nb\nc\n', 'A\nb\nc\n', 'a\nB\nC\n', 'A\nB\nC\n', false],
  ['two appended lines', 'a\n', 'a\nmine\n', 'a\ntheirs\n', 'a\ntheirs\nmine\n', false],
  ['the same change', 'a\n', 'b\n', 'b\n', 'b\n', false],
  ['one line', 'a\nb\nc\n', 'mine\nb\nc\n', 'theirs\nb\nC\n', 'mine\nb\nC\n', true],
  ['a file that they removed', 'a\n', 'b\n', null, 'b\n', true],
  ['a file that I removed', 'a\n', null, 'b\n', null, true],
  ['a file that both removed', 'a\n', null, null, null, false],
  ['a file that both added', null, 'a\n', 'b\n', 'a\n', true],
])('%s', (_, base, mine, theirs, text, overlaps) => {
  expect(merged('main.py', base, mine, theirs)).toEqual([text, overlaps]);
});

test.each([
  [
    'two new sections',
    '',
    'env:\n  A: a\n',
    'env:\n  B: b # Theirs.\n',
    'env:\n  B: b # Theirs.\n  A: a\n',
    false,
  ],
  ['two new calls', 'calls: [a]\n', 'calls: [a, b]\n', 'calls: [c]\n', 'calls: [c, b]\n', false],
  [
    'two keys on one line',
    'a2a: {name: a}\n',
    'a2a: {name: b}\n',
    'a2a: {name: a, listed: false}\n',
    'a2a: {name: b, listed: false}\n',
    false,
  ],
  [
    'one key',
    'env: {A: a}\n',
    'env: {A: mine}\n',
    'env: {A: theirs, B: b}\n',
    'env: {A: mine, B: b}\n',
    true,
  ],
  ['two lists of steps', 'steps: [a]\n', 'steps: [a, b]\n', 'steps: [a, c]\n', 'steps: [a, b]\n', true],
  [
    'a comment of mine',
    '',
    'env:\n  A: a # Mine.\n',
    'env:\n  B: b\n',
    'env:\n  B: b\n  A: a # Mine.\n',
    false,
  ],
  ['a text that is no YAML', 'env:\n', 'env: [\n', 'env: {}\n', 'env: [\n', true],
  [
    'two new items with comments',
    't:\n  - name: a\n',
    't:\n  - name: a\n  - name: b # Mine.\n',
    't:\n  - name: a\n  - name: c # Theirs.\n',
    't:\n  - name: a\n  - name: c # Theirs.\n  - name: b # Mine.\n',
    false,
  ],
  [
    'a rename and an edit',
    't: [{name: a, d: old}]\n',
    't: [{name: b, d: old}]\n',
    't: [{name: a, d: new}]\n',
    't: [{name: b, d: new}]\n',
    false,
  ],
  ['two renames', 't:\n  - name: a\n', 't:\n  - name: b\n', 't:\n  - name: c\n', 't:\n  - name: b\n', true],
  ['a new order and a new item', 't: [a, b]\n', 't: [b, a]\n', 't: [a, b, c]\n', 't: [b, a, c]\n', false],
])('in moim.yaml, %s', (_, base, mine, theirs, text, overlaps) => {
  const named = (rest: string) => `name: x\n${rest}`;
  expect(merged('moim.yaml', named(base), named(mine), named(theirs))).toEqual([named(text), overlaps]);
});
