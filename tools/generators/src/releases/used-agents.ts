/** Leaves a hosted agent's state, and the tokens of its model. It installs LangGraph from the package index. */
import { type Platform, python, until } from '@moim/testing/harness';
import { listen } from '@moim/testing/servers';

const COMPLETION = {
  model: 'large',
  choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: 'Noted.' } }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
};

const graph = (modelUrl: string) => python`
  import httpx
  from langchain_core.messages import AIMessage
  from langgraph.graph import START, MessagesState, StateGraph
  from langgraph.types import interrupt

  def answer(state):
      if state["messages"][-1].text == "ask":
          interrupt("Sure?")
      reply = httpx.post("${modelUrl}/v1/chat/completions", json={"model": "large", "messages": []})
      return {"messages": [AIMessage(reply.json()["choices"][0]["message"]["content"])]}

  graph = StateGraph(MessagesState).add_node(answer).add_edge(START, "answer")
`;

export async function leaveAgentState(moim: Platform) {
  const modelUrl = await listen((_, response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(COMPLETION)),
  );
  const agent = await moim.deploy(graph(modelUrl), {
    name: 'notes',
    manifest: { agent: 'main.py:graph' },
    files: { 'ledger.py': '', 'requirements.txt': 'langgraph==1.3.6' },
  });
  const inNotes = { contextId: 'notes' };
  const tasks = [await agent.send('first', inNotes), await agent.send('second', inNotes)];
  await agent.send('ask', { contextId: 'open' });

  // Its environment is too large to keep. While it is asleep, it is not built again when the record is opened.
  const { workflowId } = agent;
  await moim.sql(`update deployments set asleep = true where workflow_id = $1`, [workflowId]);
  await moim.sql('delete from environments where workflow_id = $1', [workflowId]);
  await until(
    async () =>
      (await moim.sql('select from blobs where uses = 0 union all select from loose_blobs')).length === 0,
  );

  return tasks.flatMap(({ id }) => ['memory', 'memory/state', 'cost'].map((part) => `tasks/${id}/${part}`));
}
