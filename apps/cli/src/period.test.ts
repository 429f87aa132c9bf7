import { periodOf } from './period';

/** In the machine's time zone, whichever that is. `wrong-answers.slow.test.ts` runs the CLI in others. */
const own = (wallTime: string) => new Date(wallTime).toISOString();
const NOW = Date.parse('2030-03-01T09:15');

test.each([
  ['12h', '2030-02-28T21:15', '2030-02-28T21:15'],
  ['90m ago', '2030-03-01T07:45', '2030-03-01T07:45'],
  ['now', '2030-03-01T09:15', '2030-03-01T09:15'],
  ['today', '2030-03-01T00:00', '2030-03-02T00:00'],
  ['Yesterday', '2030-02-28T00:00', '2030-03-01T00:00'],
  ['2030-01-31', '2030-01-31T00:00', '2030-02-01T00:00'],
  ['2030.1.5 9:05', '2030-01-05T09:05', '2030-01-05T09:06'],
  ['2030/01/05 12am', '2030-01-05T00:00', '2030-01-05T00:01'],
  ['yesterday 12:30 PM', '2030-02-28T12:30', '2030-02-28T12:31'],
  ['9:15', '2030-03-01T09:15', '2030-03-01T09:16'],
  ['11pm', '2030-02-28T23:00', '2030-02-28T23:01'],
  ['2030-01-31T21:00:07+09:00', '2030-01-31T12:00:07Z', '2030-01-31T12:00:08Z'],
  ['2030-01-31 21:00 -0330', '2030-02-01T00:30Z', '2030-02-01T00:31Z'],
  ['2030-01-31 UTC', '2030-01-31T00:00Z', '2030-02-01T00:00Z'],
  ['2030-01-31T21:00:07.12Z', '2030-01-31T21:00:07.120Z', '2030-01-31T21:00:07.121Z'],
  ['9999999d', '1970-01-01T00:00Z', '1970-01-01T00:00Z'],
])('%s begins at %s and ends at %s', (text, start, end) => {
  expect(periodOf({ since: text }, NOW)).toEqual({ since: own(start) });
  expect(periodOf({ until: text }, NOW)).toEqual({ until: own(end) });
});

test.each([
  ['22:00', '2:00', '2030-02-28T22:00', '2030-03-01T02:01'],
  ['9am', '6pm', '2030-03-01T09:00', '2030-03-01T18:01'],
  ['yesterday', 'yesterday', '2030-02-28T00:00', '2030-03-01T00:00'],
])('from %s until %s is from %s until %s', (since, until, start, end) => {
  expect(periodOf({ since, until }, NOW)).toEqual({ since: own(start), until: own(end) });
});

test.each([
  '',
  '12',
  'utc',
  '24:00',
  '9:60',
  '13pm',
  '2030-02-30',
  '2030-13-01',
  '01/02/2030',
  '2030-01-31 9',
  '9:00 KST',
])('%j is refused, and not guessed at', (until) => {
  expect(() => periodOf({ until }, NOW)).toThrow(`--until "${until}" is not a time.`);
});

test('a period that ends before it begins is refused', () => {
  expect(() => periodOf({ since: '1h', until: '2h' }, NOW)).toThrow('must be later than --since');
});
