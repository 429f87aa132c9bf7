/** What the platform keeps of a hosted agent's conversation, and how such an agent waits. */
import { join } from 'node:path';
import { type Agent, python, stateOf, textOf, until, useSharedPlatform, writeFolder } from '@moim/testing';

const moim = useSharedPlatform();

/** It answers with the messages that it has had. A message that begins with one of these words does more. */
const GRAPH = python`
  import os
  from langchain_core.messages import AIMessage, RemoveMessage, SystemMessage
  from langchain_core.tools import tool
  from langgraph.graph import START, MessagesState, StateGraph
  from langgraph.types import interrupt

  @tool
  def pay(won: int) -> str:
      """Pays."""
      return "paid"

  def work(state):
      match state["messages"][-1].text.split():
          case ["retrieve", size]:
              return {"messages": [SystemMessage(os.urandom(int(size) // 2).hex())]}
          case ["forget"]:
              return {"messages": [RemoveMessage(each.id) for each in state["messages"][:-1]]}
          case ["ask", *_]:
              interrupt("Sure?")
          case ["pay"]:
              pay.invoke({"won": 5})

  def answer(state):
      said = [each.text for each in state["messages"] if each.type == "human"]
      return {"messages": [AIMessage(", ".join(said) if len(said) < 9 else str(len(said)))]}

  graph = StateGraph(MessagesState).add_sequence([work, answer]).add_edge(START, "work")
`;

let agent: Agent;
let manager: ReturnType<typeof moim.as>;

const deploy = async (manifest: string) => {
  await writeFolder(join(moim.folder, 'kept'), {
    'moim.yaml': `name: kept\na2a:\n${manifest}`,
    'graph.py': GRAPH,
    'requirements.txt': 'langgraph==1.3.6\n',
  });
  return moim.cli(['deploy', 'kept', '--json']);
};
const say = async (contextId: string, text: string, taskId?: string) =>
  agent.send(text, { contextId, taskId });
const storedBytes = async (taskId: string) => {
  const [{ bytes }] = await moim.sql(
    `select (sum(tasks.bytes) + max(stored_bytes))::float8 as bytes from tasks join states on states.id = conversation_id
     where conversation_id = (select conversation_id from tasks where id = $1)`,
    [taskId],
  );
  return bytes as number;
};

beforeAll(async () => {
  manager = moim.as(await moim.member('manager'));
  const { stdout } = await deploy(
    'agent: graph.py:graph\ntools: { pay: { approval: { by: "member:manager" } } }',
  );
  agent = await moim.agent(JSON.parse(stdout).workflowId);
}, 300_000);

test('a conversation of 200 turns with 40 kB retrieved in each works, and its stored size grows linearly', async () => {
  const sizes: number[] = [];
  for (let turn = 1; turn <= 200; turn++) {
    const task = await say('long', 'retrieve 40000');
    if (turn % 50 !== 0) continue;
    expect(textOf(task)).toBe(String(turn));
    sizes.push(await storedBytes(task.id));
  }
  // The state has each text once, and so has the journal of the task that retrieved it.
  expect(sizes[0]).toBeLessThan(50 * 2.5 * 40_000);
  for (const [index, size] of sizes.entries()) expect(size / (index + 1) / sizes[0]).toBeCloseTo(1, 1);
}, 400_000);

test('a task that waits keeps the state that it began with, and no change is lost', async () => {
  await say('both', 'first');
  const asked = await say('both', 'ask me');
  expect(textOf(await say('both', 'meanwhile'))).toBe('first, ask me, meanwhile');
  await say('both', 'forget');
  expect(textOf(await say('both', 'yes', asked.id))).toBe('first, ask me');
  const last = await say('both', 'last');
  expect(textOf(last)).toBe('forget, ask me, last');

  const dropped = `select from state_items
    where dropped_in is not null and state_id = (select conversation_id from tasks where id = $1)`;
  expect(await moim.sql(dropped, [last.id])).toEqual([]);
});

test("another caller with the same contextId has another state, and only the agent's pass reads one", async () => {
  await say('shared', 'mine');
  const other = await moim.agent(agent.workflowId, { caller: 'other' });
  expect(textOf(await other.send('theirs', { contextId: 'shared' }))).toBe('theirs');
  const read = await fetch(`${moim.run.gatewayUrls[0]}/sandbox/state?after=0`, {
    headers: { 'moim-state': agent.token },
  });
  expect(read.status).toBe(401);
});

test('an erasure takes the state, and a task that was waiting writes none of it back', async () => {
  const { id } = await say('erased', 'account-4711');
  const asked = await say('erased', 'ask again');
  await moim.json(['erase', '--task', id, '--yes']);
  expect(stateOf(await say('erased', 'yes', asked.id))).toBe('completed');
  expect(textOf(await say('erased', 'after'))).toBe('after');
  expect(await moim.placesOf('account-4711')).toEqual([]);
});

test('a state that would pass its limit fails that task, and stays as it was', async () => {
  await say('full', 'retrieve 17000000');
  const refused = await say('full', 'retrieve 17000000');
  expect([stateOf(refused), textOf(refused)]).toEqual(['failed', expect.stringContaining('limit of 32 MiB')]);
  expect(textOf(await say('full', 'next'))).toBe('retrieve 17000000, next');
});

test("a plain node's tool waits for its approval without a thread or a slot", async () => {
  const waiting = await say('approved', 'pay');
  expect(stateOf(waiting)).toBe('auth-required');
  const [{ id }] = (await manager('GET', 'approvals')).approvals;
  const { digest } = await manager('GET', `approvals/${id}`);
  expect(await manager('POST', `approvals/${id}/decisions`, { decision: 'approve', digest })).toMatchObject({
    status: 200,
  });
  await until(async () => !/auth-required|working/.test(stateOf(await agent.get(waiting.id))));
  expect(textOf(await agent.get(waiting.id))).toBe('pay');
});

test.each([
  ['agent: graph.py:os', 'os is of the type module. Moim hosts a LangGraph graph'],
  ['agent: graph.py:graph\ntools: { pya: }', "graph has no tool 'pya', which moim.yaml lists"],
])('%j is refused at deploy', async (manifest, problem) => {
  const { status, stdout, stderr } = await deploy(manifest);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(problem)]);
});
