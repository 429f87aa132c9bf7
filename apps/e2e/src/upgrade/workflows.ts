/** What runs during an upgrade. It uses only what the previous release has. */
import { type Installation, python } from '@moim/testing';
import { CONFIRM, HELD } from '@moim/testing/steps';

/** Passes each message to the payer, and answers with its sub-task's id and that task's words. */
const MASTER = python`
  import moim

  async def run(data):
      open_tasks, own_id = data["memory"].setdefault("open", {}), data["a2a"]["taskId"]
      result = await moim.call("payer", data["question"], task_id=open_tasks.pop(own_id, None))
      if result.state == "input-required":
          open_tasks[own_id] = result.task_id
      return {"text": f"{result.task_id} {result.text}", "a2a_status": result.state}
`;

/** Streams how many turns its conversation has had, and its secret. */
const COUNTER = python`
  import asyncio, os

  async def run(data):
      data["memory"]["turns"] = data["memory"].get("turns", 0) + 1
      yield f"{data['memory']['turns']} "
      await asyncio.sleep(0.2)
      yield os.environ["TOKEN"]
`;

const RATES = python`
  import rates

  def run(data):
      return rates.VERSION
`;

export async function deployWorkflows(moim: Installation) {
  const payer = await moim.deploy(CONFIRM, { name: 'payer' });
  const [master, counter, slow, sleeper] = await Promise.all([
    moim.deploy(MASTER, { name: 'master', manifest: { calls: ['payer'] } }),
    moim.deploy(COUNTER, { name: 'counter', secrets: { TOKEN: 'kept' }, sandbox: { replicas: 2 } }),
    moim.deploy(HELD, { name: 'slow', sandbox: { timeout: '15m' } }),
    // It needs a new sandbox, with its package, for every message.
    moim.deploy(RATES, {
      name: 'sleeper',
      sandbox: { idleAfter: '1s', queueTimeout: '20m' },
      files: { 'requirements.txt': 'rates' },
    }),
  ]);
  await moim.decide('approve', 'default/master', 'default/payer');
  return { payer, master, counter, slow, sleeper };
}

export type Workflows = Awaited<ReturnType<typeof deployWorkflows>>;
