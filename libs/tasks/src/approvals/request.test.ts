import { storedRequestOf } from './request';

const NONCE = 'a'.repeat(32);

test('a request is stored with what cannot be seen written out, whatever the runner has sent', () => {
  const sent = ['a\nb', '"x\u001b\u2066\u00a0\ud800"\n1', 'member:KIM', 1, NONCE];
  expect(JSON.parse(storedRequestOf(JSON.stringify(sent)))).toEqual([
    'a\\u000ab',
    '"x\\u001b\\u2066\\u00a0\\ud800"\n1',
    'member:kim',
    1,
    NONCE,
  ]);
});

test.each([
  ['no JSON', '['],
  ['a count of 0', JSON.stringify(['t', '', 'group:a', 0, NONCE])],
  ['deciders of no kind', JSON.stringify(['t', '', 'everyone', 1, NONCE])],
  ['details that are too long', JSON.stringify(['t', 'x'.repeat(16_385), 'group:a', 1, NONCE])],
])('one with %s is none', (_, sent) => {
  expect(storedRequestOf(sent)).toBeUndefined();
});
