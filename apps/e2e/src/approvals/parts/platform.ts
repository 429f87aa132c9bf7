import { type Agent, Issuer, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { durable } from '../../durable/scripted';
import { ASKING, Decider } from '../asking';

export const moim = useSharedPlatform('brisk');
export const { ledger } = moim;

export let bank: Issuer;
export let payer: Agent;
/** All three are managers. Only `dev` has a role. */
export let kim: Decider, lee: Decider, dev: Decider;

beforeAll(async () => {
  bank = await Issuer.at(moim);
  const tools = [
    { name: 'pay', inputSchema: { type: 'object', properties: { question: { type: 'string' } } } },
  ];
  [payer, kim, lee, dev] = await Promise.all([
    moim.deploy(
      ASKING,
      durable({ name: 'payer', manifest: { mcp: { tools }, users: { issuers: ['bank'] } } }),
    ),
    Decider.named(moim, 'kim'),
    Decider.named(moim, 'lee'),
    Decider.named(moim, 'dev', ['managers'], { default: 'developer' }),
  ]);
});

/** Resolves to the task's last state and its text. */
export async function endOf(agent: Agent, id: string) {
  const task = await until(async () => {
    const now = await agent.get(id);
    return /completed|failed|canceled/.test(stateOf(now)) && now;
  });
  return task ? [stateOf(task), textOf(task)] : [];
}

/** Resolves once housekeeping has been over these tasks, as if they had waited for a month. */
export async function outwaitQuestions(ids: string[]): Promise<void> {
  const witness = await payer.send('plain');
  const all = [...ids, witness.id];
  await moim.sql(`update tasks set interrupted_at = now() - interval '30 days' where id = any($1)`, [all]);
  await endOf(payer, witness.id);
  // The round that has ended it may have begun before the change.
  const second = await payer.send('plain');
  await moim.sql(`update tasks set interrupted_at = now() - interval '30 days' where id = $1`, [second.id]);
  await endOf(payer, second.id);
}
