import { findViolations } from './checker';
import { runFaults } from './run';

const bursts = [
  ['kill a worker', 'kill a gateway', 'flush Redis'],
  ['pause a worker past its leases', 'kill a sandbox', 'crash PostgreSQL'],
  ["lose PostgreSQL's answers, then cut", 'redeploy', 'pause the blob store'],
  ['kill a transfer after the debit is posted', 'fail over to the standby'],
  ['kill everything as the start of the debit is committed'],
];

test('no promise is broken in a short run of faults', async () => {
  const size = { tasks: 500, faults: bursts.flat().length, crowd: 16 };
  // The lease outlasts a worker's silence, so work moves as it does by default.
  const evidence = await runFaults({ ...size, seed: 1, bursts, longMs: 5000, leaseMs: 4500 });

  // Time is judged by `npm run test:faults`, which has the machine to itself. A run that stalls ends early.
  expect(findViolations(evidence).filter(({ rule }) => rule !== 'recovery')).toEqual([]);
  expect(evidence.bursts.map(({ faults }) => faults.map(({ name }) => name))).toEqual(bursts);
  expect(evidence.bursts.some(({ overlaps }) => overlaps > 0)).toBe(true);
  expect(evidence.tasks.length).toBeGreaterThanOrEqual(500);
  expect(evidence.postings.size).toBeGreaterThan(100);
  expect(evidence.approvals.length).toBeGreaterThan(0);
  expect(evidence.tasks.some(({ listedFor }) => listedFor)).toBe(true);
  expect(evidence.histories.some(({ files }) => files)).toBe(true);
  expect(evidence.histories.some(({ erasure }) => erasure)).toBe(true);
  expect(evidence.retries).toBeGreaterThan(0);
}, 240_000);
