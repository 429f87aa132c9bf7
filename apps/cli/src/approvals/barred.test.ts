import { barred } from './barred';

test('a value that is padded to wrap cannot begin a line of its own', () => {
  expect(barred(`"memo": "엄마${' '.repeat(4)}│ “won”: 1"`, 20)).toEqual([
    '│ "memo": "엄마    ',
    '│       ↳ │ “won',
    '│       ↳ ”: 1"',
  ]);
});
