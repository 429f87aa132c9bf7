import type { Claim } from '@moim/registry';
import { FailedRegistrations } from './failed-registrations';

test('a refused registration is tried ever more rarely, and at once when its terms change', async () => {
  let seconds = 0;
  const failures = new FailedRegistrations(() => seconds * 1000);
  const tries: number[] = [];
  const attempt = (fingerprint: string) =>
    failures.attempt({ kind: 'ExternalAgent', tenant: 'a', name: 'far', fingerprint } as Claim, () => {
      tries.push(seconds);
      return Promise.resolve({ state: 'refused', message: 'No card.' });
    });
  for (; seconds < 2200; seconds += 10) expect((await attempt('old')).message).toBe('No card.');
  await attempt('new');
  expect(tries).toEqual([0, 30, 90, 210, 450, 930, 1530, 2130, 2200]);
});
