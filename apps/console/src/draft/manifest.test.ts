import { parse } from 'yaml';
import { changesBetween, fileOf, textOf, withChanges } from './files';
import { Manifest } from './manifest';

function afterSetting(text: string, path: (string | number)[], value: unknown) {
  const files = [fileOf('moim.yml', text)];
  return textOf(withChanges(files, new Manifest(files).setting(path, value))[0]);
}

test('a change keeps comments, order and what no form shows', () => {
  const text =
    'name: bank # Ours.\ncalls: [a/b]\na2a:\n  # For the card.\n  name: old\nsandbox:\n  cpu: 500m\n';
  expect(afterSetting(text, ['a2a', 'name'], '은행')).toBe(text.replace('old', '은행'));
});

test('values that the server reads as written survive a change elsewhere', () => {
  const changed = afterSetting(
    'name: 007\nenv:\n  BRANCH: 0012\n  LIMIT: 1e3\n  EMPTY:\na2a:\n  version: 1.10\n',
    ['a2a', 'listed'],
    false,
  );
  expect(parse(changed)).toEqual({
    name: '007',
    env: { BRANCH: '0012', LIMIT: '1e3', EMPTY: '' },
    a2a: { version: '1.10', listed: false },
  });
});

test.each(['true', '123', 'a: b # c', ' spaced ', 'two\nlines\n', '- *x', 'null'])(
  'the text %j stays that text',
  (value) => {
    for (const text of [
      'name: x\na2a:\n',
      'name: x\na2a: {description: old}\n',
      'name: x\na2a:\n  description: |\n    old\n',
    ])
      expect(parse(afterSetting(text, ['a2a', 'description'], value)).a2a).toEqual({ description: value });
  },
);

test('a file with a byte-order mark and CRLF reads as a clean one, and keeps both', () => {
  const manifest = new Manifest([fileOf('moim.yml', '\ufeffname: x\r\nmcp:\r\n')]);
  expect(manifest.setting(['mcp', 'tools', 0], { name: 'y' })).toEqual([
    ['moim.yml', fileOf('', '\ufeffname: x\r\nmcp:\r\n  tools:\r\n    - name: y\r\n').content],
  ]);
});

test.each(['steps: [*.py]', 'a2a:\n  description: *important*', 'a: &a [*a]', 'name: [', '- x', ''])(
  '%j is unreadable, and no crash',
  (text) => {
    const manifest = new Manifest([fileOf('moim.yaml', text)]);
    expect([manifest.isReadable, manifest.steps, manifest.textAt(['a2a', 'description'])]).toEqual([
      false,
      ['main.py'],
      '',
    ]);
  },
);

test('a value that an alias repeats can be removed', () => {
  expect(parse(afterSetting('env: {N: &n hello}\na2a: {name: *n}\n', ['env', 'N'], undefined))).toEqual({
    env: {},
    a2a: { name: 'hello' },
  });
});

test('a change that is typed back is no change, and a file keeps its mode', () => {
  const saved = [{ ...fileOf('run.sh', 'a'), executable: true }];
  const edited = withChanges(saved, [['run.sh', fileOf('', 'b').content]]);
  expect(edited).toEqual([{ ...fileOf('run.sh', 'b'), executable: true }]);
  expect(changesBetween(saved, withChanges(edited, [['run.sh', saved[0].content]]))).toEqual([]);
});

test('numbers that a double would change survive a change elsewhere, and one to their own section', () => {
  const text = 'name: a\nlimits: [9223372036854775807, 0.1234567890123456789012, 1e400, 0x10]\n';
  expect(afterSetting(text, ['name'], 'b')).toBe(text.replace('name: a', 'name: b'));
  const limits = new Manifest([fileOf('moim.yml', text)]).valueAt(['limits']);
  expect(afterSetting('name: a\n', ['limits'], limits)).toBe(
    'name: a\nlimits:\n  - 9223372036854775807\n  - 0.1234567890123456789012\n  - 1e400\n  - 16\n',
  );
});
