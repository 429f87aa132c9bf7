import { parseEnvFile } from './env-file';

test.each([
  ['\n  # note\n \t\nexport A = one two # why\n', { A: 'one two' }],
  ['A= \nB=1\nC= # none\nD=', { A: '', B: '1', C: '', D: '' }],
  [`A='{"user": "#1"}' # JSON\nB=it's`, { A: '{"user": "#1"}', B: "it's" }],
  ['KEY="one\ntwo=\n# three"\nB= "x\\ny" ', { KEY: 'one\ntwo=\n# three', B: 'x\ny' }],
  ['A="one\r\ntwo"\r\nB=2\r\n', { A: 'one\ntwo', B: '2' }],
  ['A="one\rtwo"\rB=2\r', { A: 'one\ntwo', B: '2' }],
  ['FOLDER="C:\\data\\"\nA=1\nA=2', { FOLDER: 'C:\\data\\', A: '2' }],
])('%j is read whole', (text, values) => {
  expect(parseEnvFile(text, 'f')).toEqual(values);
});

test.each([
  ['A=1\nB=#abc123', 'f:2: a "#" would cut the value of B'],
  ['A="{\\"user\\": 1}"', 'f:1: a quote would cut the value of A'],
  ["A='it'\\''s'", 'f:1: a quote would cut the value of A'],
  ['A="one\\" #two"', 'f:1: a quote would cut the value of A'],
  ['A="open\nB="x"', 'f:1: the quote of A is not closed'],
])('%j is refused, since a value would be damaged', (text, cause) => {
  expect(() => parseEnvFile(text, 'f')).toThrow(cause);
});
