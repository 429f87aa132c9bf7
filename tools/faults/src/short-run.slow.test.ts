import { findViolations } from './checker';
import type { FaultName } from './faults';
import { runFaults } from './run';

const kinds: FaultName[] = [
  'kill a worker',
  'pause a worker past its leases',
  'kill a gateway',
  'kill a sandbox',
  'crash PostgreSQL',
  'flush Redis',
  "lose PostgreSQL's answers, then cut",
  'redeploy',
  'kill a transfer after the debit is posted',
  'kill everything as the start of the debit is committed',
];

test('no promise is broken in a short run of faults', async () => {
  const plan = {
    seed: 1,
    transfers: 200,
    faults: kinds.length,
    kinds,
    clients: 16,
    payers: 16,
    longMs: 5000,
    leaseMs: 2000,
  };
  const evidence = await runFaults(plan);

  // Time is judged by `npm run test:faults`, which has the machine to itself. A run that stalls ends early.
  expect(findViolations(evidence).filter(({ rule }) => rule !== 'recovery')).toEqual([]);
  expect(new Set(evidence.faults.map(({ name }) => name))).toEqual(new Set(kinds));
  expect(evidence.tasks.length).toBeGreaterThanOrEqual(500);
  expect(evidence.postings.size).toBeGreaterThan(100);
  expect(evidence.retries).toBeGreaterThan(0);
}, 240_000);
