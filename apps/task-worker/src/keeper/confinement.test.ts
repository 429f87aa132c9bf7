/** What a keeper makes of sandboxes that the cluster's tests cannot bring about at will. */
import { Confinement } from './confinement';

const onKubernetes = (MOIM_CANARY_ADDRESS?: string) =>
  new Confinement({ MOIM_SANDBOX_DRIVER: 'kubernetes', MOIM_CANARY_ADDRESS } as any);

function sandboxWith(status: object, probe?: object): any {
  const asked = [];
  return { status, probe, asked, startProbe: (command) => asked.push(command) };
}

const deployment: any = { tenant: 'a', workflow: 'b' };
const confinement = onKubernetes('192.0.2.1');

test('a runner of the previous release goes on serving, and an empty one gets no code', () => {
  const [serving, empty] = [sandboxWith({ phase: 'ready' }), sandboxWith({ phase: 'empty' })];
  expect(confinement.obstacleTo(serving)).toBeUndefined();
  expect([confinement.isShown(deployment, empty, 'empty'), empty.asked]).toEqual([false, []]);
  expect(confinement.obstacleTo(empty).message).toContain('too old');
});

test('without network policies, no sandbox is asked or held back', () => {
  const empty = sandboxWith({ phase: 'empty' });
  expect([onKubernetes().isShown(deployment, empty, 'empty'), empty.asked]).toEqual([true, []]);
  expect(onKubernetes().obstacleTo(empty)).toBeUndefined();
});

test('a sandbox that reaches no port at all has shown nothing, and is asked again', () => {
  const cutOff = sandboxWith({ phase: 'empty', canProbe: true }, { phase: 'empty', finding: 'unreachable' });
  expect([confinement.isShown(deployment, cutOff, 'empty'), cutOff.asked.length]).toEqual([false, 1]);
  expect(confinement.obstacleTo(cutOff).detail).toContain('port 7170');
});

test('the proof for the code does not count for the secrets', () => {
  const built = sandboxWith({ phase: 'installed', canProbe: true }, { phase: 'empty', finding: 'confined' });
  expect(confinement.isShown(deployment, built, 'installed')).toBe(false);
  expect(built.asked).toMatchObject([{ allowed: 7170, forbidden: [7171, 7172] }]);
});
