import { disagreements } from './changelog';

const [FIELD, NAME] = ['moim send --json.text is gone', 'moim.call(task_id) is gone'];

const changelog = (upgrading: string, added = '') =>
  `## 2.0.0\n\n### Upgrading from 1.0.0\n\n#### Steps\n\n${upgrading}\n\n### Added\n\n${added}\n`;

test('a break is accepted by its name', () => {
  const text = changelog(`<!-- break: ${FIELD} --> <!-- break: ${NAME} -->`);
  expect(disagreements([FIELD, NAME], text, '1.0.0')).toEqual([]);
});

test.each([
  ['words alone', changelog(NAME), '1.0.0'],
  ['its name in another section', changelog('', `<!-- break: ${NAME} -->`), '1.0.0'],
  ['its name for another release', changelog(`<!-- break: ${NAME} -->`), '0.9.0'],
])('a break is not accepted by %s', (_, text, version) => {
  expect(disagreements([NAME], text, version)).toEqual([`not named: ${NAME}`]);
});

test("one break's name accepts no other, and must go when that break is mended", () => {
  expect(disagreements([NAME], changelog(`<!-- break: ${FIELD} -->`), '1.0.0')).toEqual([
    `not named: ${NAME}`,
    `named, but no break: ${FIELD}`,
  ]);
});
