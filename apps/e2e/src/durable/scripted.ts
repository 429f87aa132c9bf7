/** One durable workflow for many tests. Its message names a function, which gets the whole message as a name for the ledger. */
import { type Agent, type Platform, python, until } from '@moim/testing';

const PREAMBLE = python`
  import asyncio, os, ledger, moim

  async def pay(name):
      await ledger.note(name)
      return f"receipt for {name}"

  async def pay_slowly(name):
      await ledger.hold(name)
      return f"receipt for {name}"

  async def refund(name):
      await ledger.note(f"{name} refund")

  def run(data):
      return globals()[data["question"].split()[0]](data["question"], data)
`;

export const scripted = (functions: string) => `${PREAMBLE}\n${functions}`;

export const durable = ({ sandbox = {}, manifest = {}, ...options }: any = {}) => ({
  ...options,
  sandbox: { settlingTime: '200ms', ...sandbox },
  manifest: { durable: true, ...manifest },
});

export const keyOf = (agent: Agent) => ({ [`A2A_AUTH_KEY_${agent.cardId}`]: agent.token });

export function runsOn(moim: Platform) {
  const journalOf = (taskId: string) => moim.admin('GET', `tasks/${taskId}/journal`);
  return {
    /** As `kind name: state`, without the suspensions. */
    entriesOf: async (taskId: string) =>
      (await journalOf(taskId)).entries.flatMap(({ kind, name, state }) =>
        kind === 'wait' ? [] : `${`${kind} ${name}`.trim()}: ${state}`,
      ),
    suspended: (taskId: string) => until(async () => (await journalOf(taskId)).run?.isSuspended),
    doubtOf: (taskId: string) =>
      until(async () => (await moim.admin('GET', `doubts?taskId=${taskId}`)).doubts[0]),
    /** The URL that the steps have reported as their progress. */
    callbackOf: (agent: Agent, taskId: string): Promise<string> =>
      until(async () => /http[^"]+/.exec(JSON.stringify((await agent.get(taskId)).status))?.[0]),
  };
}

export const post = async (url: string, body: BodyInit = '', type = 'text/plain') =>
  (await fetch(url, { method: 'POST', body, headers: { 'content-type': type } })).status;
