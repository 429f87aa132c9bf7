/** The tasks that a turn has started at agents elsewhere. */
import { python, stateOf, textOf } from '@moim/testing';
import { type Script, refusal, scriptedAgent, taskIn } from '../../external/scripted-agent';
import { agent, childOf, failureOf, moim } from './platform';

describe('sub-tasks at an external agent', () => {
  let registered = 0;
  async function failingMasterOf(script: Script) {
    const far = await scriptedAgent({ SendMessage: () => taskIn('INPUT_REQUIRED', 'Sure?'), ...script });
    const path = `tenants/default/external-agents/far-${++registered}`;
    const external = await moim.agent((await moim.admin('PUT', path, { cardUrl: far.url })).id);
    const message = { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'pay' }] };
    const master = await agent.send(python`
      import httpx
      async with httpx.AsyncClient(headers={"Authorization": "Bearer ${external.token}", "A2A-Version": "1.0"}) as client:
          await client.post(os.environ["MOIM_GATEWAY_URL"] + "/a2a/${external.cardId}/message:send", json={"message": ${JSON.stringify(message)}})
      raise ValueError("no")
    `);
    return { far, master, child: await external.get(await childOf(master.id)) };
  }

  test.each<[string, Script, string]>([
    ['confirms', { CancelTask: () => taskIn('CANCELED').task }, ''],
    [
      'takes its time',
      { CancelTask: () => taskIn('WORKING').task, GetTask: () => taskIn('CANCELED').task },
      '',
    ],
    [
      'had finished',
      { CancelTask: () => refusal(200, -32002, 'no'), GetTask: () => taskIn('COMPLETED').task },
      ' The external agent had completed its task.',
    ],
    [
      'cannot cancel',
      { GetTask: () => taskIn('INPUT_REQUIRED').task },
      ' The external agent has not confirmed that its task has stopped.',
    ],
  ])('a question is canceled before its master fails, where the agent %s', async (_, script, remark) => {
    const { far, master, child } = await failingMasterOf(script);
    expect([stateOf(master), stateOf(child), textOf(child), far.callsOf('CancelTask')]).toEqual([
      'failed',
      'canceled',
      `The task was canceled while it waited for input.${remark}`,
      [{ id: '1' }],
    ]);
    const remote = remark ? (remark.includes('had completed') ? 'completed' : 'unconfirmed') : undefined;
    expect(failureOf(master).subTasks[0].remote).toBe(remote);
  });
});
