import { cronProblem, isTimezone, ticksAfter } from './cron';

const ticks = (cron: string, after: string, timezone = 'Europe/Berlin') =>
  ticksAfter({ cron, timezone }, new Date(after), 3).map((tick) => tick.toISOString().slice(5, 16));

/** As a worker goes on: from just after each tick. */
function oneByOne(cron: string, after: string) {
  let time = new Date(after);
  return [1, 2, 3].map(() => {
    [time] = ticksAfter({ cron, timezone: 'Europe/Berlin' }, new Date(+time + 700), 1);
    return time.toISOString().slice(5, 16);
  });
}

describe.each([ticks, oneByOne])('%p', (next) => {
  test('a daily time that the spring skips ticks once on that day too', () => {
    expect(next('30 2 * * *', '2025-03-29T00:00Z')).toEqual(['03-29T01:30', '03-30T01:30', '03-31T00:30']);
  });

  test('a daily time that the autumn repeats ticks once', () => {
    expect(next('30 2 * * *', '2025-10-25T00:00Z')).toEqual(['10-25T00:30', '10-26T00:30', '10-27T01:30']);
  });

  test('an hourly one ticks in both of the repeated hours', () => {
    expect(next('30 * * * *', '2025-10-26T00:00Z')).toEqual(['10-26T00:30', '10-26T01:30', '10-26T02:30']);
  });
});

test('a line is read in its time zone', () => {
  expect(ticks('0 9 * * THU', '2025-01-01T00:00Z', 'Asia/Seoul')).toEqual([
    '01-02T00:00',
    '01-09T00:00',
    '01-16T00:00',
  ]);
});

test.each([
  '',
  '* * * *',
  '* * * * * *',
  '61 * * * *',
  '0 0 30 2 *',
  'H * * * *',
  '@secondly',
  'every day at nine o',
])('%j is refused with an example', (cron) =>
  expect(cronProblem(cron)).toMatch(/is not a cron line.*MON-FRI/),
);

test("a time zone is a name that is known, and never the machine's own", () => {
  expect(['Asia/Seoul', 'UTC', 'Seoul', 'local', ''].filter(isTimezone)).toEqual(['Asia/Seoul', 'UTC']);
});
