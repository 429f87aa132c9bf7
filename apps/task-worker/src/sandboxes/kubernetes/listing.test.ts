/** States of a pod that the cluster suite cannot bring about at will. */
import { readListing } from './listing';

const running = { name: 'runner', state: { running: {} } };

function list(status: object, metadata: object = {}, warnings: any[] = []) {
  const pod = {
    metadata: { name: 'pod', uid: 'u', labels: { 'moim/deployment': 'd' }, ...metadata },
    status,
  };
  const { sandboxes, groups } = readListing({
    deployments: [],
    pods: [pod],
    warnings,
    fingerprints: new Map(),
    accounts: {},
  });
  return { sandbox: sandboxes[0], obstacle: groups.get('d')?.obstacle };
}

test('a pod that is terminating is still dialled, and one that was discarded is gone', () => {
  const status = { podIP: '192.0.2.1', containerStatuses: [running] };
  const deleted = (seconds: number) => ({
    deletionTimestamp: new Date(),
    deletionGracePeriodSeconds: seconds,
  });
  expect(list(status, deleted(390)).sandbox).toMatchObject({ leaving: true, address: { host: '192.0.2.1' } });
  expect(list(status, deleted(1)).sandbox).toBeUndefined();
});

test('a container that the kubelet has restarted is dead, though it runs', () => {
  const restarted = { ...running, lastState: { terminated: { reason: 'OOMKilled', exitCode: 137 } } };
  const { sandbox } = list({ podIP: '192.0.2.1', containerStatuses: [restarted] });
  expect([sandbox.address, sandbox.death.cause]).toEqual([
    undefined,
    expect.stringContaining('sandbox.memory'),
  ]);
});

test("an eviction's cause is for callers, and the node's words only for the owner", () => {
  const { death } = list({ phase: 'Failed', reason: 'Evicted', message: 'node-7 is low on disk' }).sandbox;
  expect(death).toEqual({ cause: expect.not.stringContaining('node-7'), lastWords: 'node-7 is low on disk' });
});

test('a pod that was unschedulable and has found a node has no obstacle', () => {
  const warnings = [
    { involvedObject: { uid: 'u' }, reason: 'FailedScheduling', message: 'no room' },
    { involvedObject: { uid: 'other' }, reason: 'FailedMount', message: 'no volume' },
  ];
  expect(list({ phase: 'Pending' }, {}, warnings)).toEqual({ sandbox: undefined, obstacle: undefined });
});
