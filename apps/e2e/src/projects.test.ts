/** `npm run lint` and `nx affected` reach a project only through its targets, so a forgotten one would go unnoticed. */
import { globSync, readFileSync } from 'node:fs';

test.each(globSync('{apps,libs,tools}/*/project.json'))('%s has every check that applies to it', (path) => {
  const { name, targets = {} } = JSON.parse(readFileSync(path, 'utf8'));
  const tests = globSync(path.replace('project.json', '**/{*.test.ts,test_*.py}'));
  const needed = ['lint', ...(name === 'e2e' ? [] : ['typecheck']), ...(tests.length > 0 ? ['test'] : [])];
  expect(Object.keys(targets)).toEqual(expect.arrayContaining(needed));
});

test('every folder of code is a project', () => {
  const folders = globSync('{apps,libs,tools}/*/src').map((path) => path.replace(/src$/, 'project.json'));
  expect(globSync('{apps,libs,tools}/*/project.json')).toEqual(expect.arrayContaining(folders));
});
