import teams from './0001-teams';
import registry from './0002-registry';
import tasks from './0003-tasks';
import pushes from './0004-pushes';
import telemetry from './0005-telemetry';
import endingsAndOrder from './0006-endings-and-order';
import deletedTenants from './0007-deleted-tenants';
import durableRuns from './0008-durable-runs';
import schedules from './0009-schedules';
import blobs from './0010-blobs';
import declarations from './0011-declarations';
import deviceCodes from './0012-device-codes';
import scaling from './0013-scaling';
import holds from './0014-holds';
import keyHolders from './0015-key-holders';
import egressKeys from './0016-egress-keys';
import customers from './0017-customers';
import approvals from './0018-approvals';
import audiences from './0019-audiences';
import customerMemory from './0020-customer-memory';
import agentState from './0021-agent-state';
import tokenUsage from './0022-token-usage';
import spanPacks from './0023-span-packs';
import workers from './0024-workers';
import turnFloors from './0025-turn-floors';
import stoppingGuard from './0026-stopping-guard';
import rollbackMarks from './0027-rollback-marks';

/**
 * Forward only. A migration that has been released is never edited. The release before it goes on running during an
 * upgrade and after a rollback, so it only adds, unless its name ends in `-breaking`.
 */
export const MIGRATIONS = {
  '0001-teams': teams,
  '0002-registry': registry,
  '0003-tasks': tasks,
  '0004-pushes': pushes,
  '0005-telemetry': telemetry,
  '0006-endings-and-order': endingsAndOrder,
  '0007-deleted-tenants': deletedTenants,
  '0008-durable-runs': durableRuns,
  '0009-schedules': schedules,
  '0010-blobs': blobs,
  '0011-declarations': declarations,
  '0012-device-codes': deviceCodes,
  '0013-scaling': scaling,
  '0014-holds': holds,
  '0015-key-holders': keyHolders,
  '0016-egress-keys': egressKeys,
  '0017-customers': customers,
  '0018-approvals': approvals,
  '0019-audiences': audiences,
  '0020-customer-memory': customerMemory,
  '0021-agent-state': agentState,
  '0022-token-usage': tokenUsage,
  '0023-span-packs': spanPacks,
  '0024-workers': workers,
  '0025-turn-floors': turnFloors,
  '0026-stopping-guard': stoppingGuard,
  '0027-rollback-marks': rollbackMarks,
};

/** Listed like a migration once a feature is in use with which the release before would be unsafe. */
export const MARKS = [
  '0017-issuers-in-use-breaking',
  '0027-runs-in-use-breaking',
  '0027-holds-in-use-breaking',
];
