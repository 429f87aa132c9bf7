import type { Command } from 'commander';
import { progress, result, table } from '../output';
import { connect } from '../platform/admin-api';
import { awaitDelivery, changeGrant, findGrant, type Grant, listGrants } from './grants';

const isOwedKey = ({ state, delivered }: Grant) => state === 'granted' && !delivered;

function stateOf(grant: Grant): string {
  if (grant.obstacle === 'agent-deleted') return 'its agent was deleted';
  if (grant.obstacle === 'agent-stopped') return 'granted, but its agent is stopped';
  if (grant.obstacle === 'caller-not-deployed') return 'granted, once the caller is deployed with it';
  return isOwedKey(grant) ? 'granted, key on its way' : grant.state;
}

const change = (verb: Parameters<typeof changeGrant>[2]) => async (caller: string, callee: string) => {
  const api = await connect();
  let grant = await changeGrant(api, await findGrant(api, caller, callee), verb);
  if (isOwedKey(grant)) {
    progress(`Starting ${grant.caller} again with its new key…`);
    grant = await awaitDelivery(api, grant);
  }
  if (isOwedKey(grant)) progress(`It does not have the key yet. Its tenant sees why in "moim status".`);
  result(grant, `${grant.caller} to ${grant.callee}: ${stateOf(grant)}.`);
};

export function addGrantCommands(program: Command): void {
  const grants = program.command('grants').description('decide which workflows may call your agents');
  const aboutGrant = (name: string) =>
    grants
      .command(name)
      .argument('<CALLER>', 'the workflow that asks, as tenant/name')
      .argument('<CALLEE>', 'the agent that it would call');

  grants
    .command('list', { isDefault: true })
    .description('list what your workflows have asked for, and what has been asked of them')
    .action(async () => {
      const found = await listGrants(await connect());
      const shown = table(
        found,
        {
          CALLER: ({ caller }) => caller,
          CALLEE: ({ callee }) => callee,
          STATE: stateOf,
          SINCE: ({ decidedAt, requestedAt }) => decidedAt ?? requestedAt,
        },
        'There are no grants. A workflow asks for one by "calls" in its moim.yaml.',
      );
      result(found, shown);
    });

  aboutGrant('approve')
    .description('let the caller in, and wait until it has its key')
    .action(change('approve'));
  aboutGrant('revoke')
    .alias('refuse')
    .description('refuse a request, or end a grant on every gateway')
    .action(change('revoke'));
  aboutGrant('rotate')
    .description('give the caller a new key, without interrupting it')
    .action(change('rotate'));
}
