/** A moment of a scale-down that a real driver passes too quickly for a test. */
import { Scaling } from './scaling';

const sandbox = (name: string, retired = false) => ({
  name,
  instance: {},
  status: { retired, turns: retired ? 0 : 1 },
});

const scaleWith = (replicas: number) =>
  new Scaling(undefined, undefined, undefined).scaleOf({
    state: 'active',
    manifest: { sandbox: { replicas: 1, maxReplicas: 3, concurrency: 3 } },
    group: { replicas },
    sandboxes: [sandbox('a'), sandbox('b'), sandbox('spare', true)],
  } as any);

test('a spare sandbox is subtracted once, however long the driver takes to remove it', async () => {
  expect(await scaleWith(3)).toEqual({ replicas: 2, spare: ['spare'] });
  expect(await scaleWith(2)).toEqual({ replicas: 2 });
});
