/** Each case changes the source of a small module, which real Python then describes. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { python, writeFolder } from '@moim/testing';
import { readPythonModule } from '../python-module/python-module';
import { findPythonBreaks } from './python-breaks';

const SOURCE = python`
  __all__ = ["CallError", "Result", "call", "tool"]

  class CallError(Exception):
      def __init__(self, *, reason: str) -> None:
          self.reason = reason

  class Result(dict):
      @property
      def text(self) -> str: ...

      def send(self, *parts: str) -> None: ...

  class Tool:
      def __enter__(self) -> None: ...

  async def call(agent: int | str, text: str = "", *, tags: list[str] | None = None) -> Result: ...

  def tool(name: str) -> Tool: ...
`;

const folder = mkdtempSync(join(tmpdir(), 'moim-python-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function described(source: string, testing = 'from . import Result as Reply\n__all__ = ["Reply"]') {
  await writeFolder(folder, { 'moim/__init__.py': source, 'moim/testing.py': testing });
  return readPythonModule(folder);
}

const released = await described(SOURCE);

test.each([
  ['moim.tool is gone', ', "tool"]', ']'],
  ['moim.call is no longer an async function', 'async def call', 'def call'],
  ['moim.call(tags) is gone', 'tags:', 'labels:'],
  ['moim.call(text) has another place', 'text: str = "", *,', '*, text: str = "",'],
  ['moim.call(agent) is gone', 'int | str,', 'int | str, /,'],
  ['moim.call(tags) is now required', 'None = None', 'None'],
  ['moim.call(key) is now required', '*, tags', '*, key: str, tags'],
  ['moim.call(text) has another default', 'str = ""', 'str = "Hi"'],
  ['moim.call(agent) takes fewer types', 'int | str', 'str'],
  ['moim.call has another type', '-> Result', '-> Result | None'],
  ['moim.CallError no longer derives from Exception', '(Exception)', '(BaseException)'],
  ['moim.CallError(reason) is gone', '*, reason: str', '*, why: str'],
  ['moim.CallError.reason is gone', 'self.reason', 'self._reason'],
  ['moim.Result.text is no longer an attribute', '@property', ''],
  ['moim.testing.Reply.send(parts) is gone', '*parts: str', 'parts: tuple = ()'],
  ['moim.tool().__enter__ is gone', '__enter__', 'enter'],
])('the check says "%s"', async (said, from, to) => {
  expect(findPythonBreaks(released, await described(SOURCE.replace(from, to)))).toContain(said);
});

test('it sees a name go from moim.testing', async () => {
  expect(findPythonBreaks(released, await described(SOURCE, '__all__ = []'))).toContain(
    'moim.testing.Reply is gone',
  );
});

test('it lets additions and wider types through', async () => {
  const wider = SOURCE.replace('text: str = ""', 'text: str | bytes = "", more: int = 0')
    .replace('list[str]', 'list[str | int]')
    .replace('(Exception)', '(ValueError)')
    .replace('"tool"]', '"tool", "Tool2"]\nclass Tool2: ...');
  expect(findPythonBreaks(released, await described(wider))).toEqual([]);
});
