/** Calls that a step makes without `import moim`. */
import { readFileSync } from 'node:fs';
import { type Agent, python, textOf, until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { indexed, newTrace } from '../backend';
import { moim } from './platform';

describe('a sub-agent that is called with a plain HTTP client', () => {
  /** One workflow for both kinds of test, so that the clients are installed once. */
  const CALLER = python`
    import contextlib, json, os, socket, uuid
    from http_clients import post

    def run(data):
        name, *arguments = json.loads(data["question"])
        return globals()[name](*arguments)

    def try_out(client, remote):
        post(client, remote + "/private")
        with contextlib.suppress(Exception):
            post(client, remote + "/silent", timeout=0.2)
        with contextlib.suppress(Exception), socket.socket() as unheard:
            unheard.bind(("127.0.0.1", 0))
            post(client, f"http://127.0.0.1:{unheard.getsockname()[1]}/")
        print("tried")
        return "done"

    def call_itself(client, card, key, levels):
        if levels == 0:
            return "never refused"
        text = json.dumps(["call_itself", client, card, key, levels - 1])
        message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [{"text": text}]}
        method = "SendStreamingMessage" if "streamed" in client else "SendMessage"
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": {"message": message}})
        headers = {"Authorization": "Bearer " + key, "A2A-Version": "1.0", "Content-Type": "application/json"}
        answer = post(client, f"{os.environ['MOIM_GATEWAY_URL']}/a2a/{card}", body.encode(), headers)
        return "refused at the depth limit" if b"depth limit" in answer else "never refused"
  `;
  let agent: Agent;

  beforeAll(async () => {
    const files = {
      'requirements.txt': 'aiohttp\nhttpx2\nrequests\n',
      'http_clients.py': readFileSync('apps/sandbox/tests/http_clients.py', 'utf8'),
    };
    agent = await moim.deploy(CALLER, { files });
  });

  const clients = [
    ...['httpx', 'httpx async', 'httpx2', 'httpx2 async'],
    ...['requests', 'urllib3', 'aiohttp', 'urllib.request'],
  ];
  test.each([...clients.flatMap((client) => [client, `${client} streamed`]), 'http.client'])(
    '%s: has its parent, joins the trace, counts towards the depth limit, and is erased',
    async (client) => {
      const trace = newTrace();
      const task = await agent.send(
        JSON.stringify(['call_itself', client, agent.cardId, agent.token, 4]),
        {},
        trace,
      );
      expect(textOf(task)).toBe('refused at the depth limit');
      const childrenOf = ({ id }) => moim.sql('select id from tasks where parent_task_id = $1', [id]);
      const [child] = await childrenOf(task);
      const [grandchild] = await childrenOf(child);
      expect(await childrenOf(grandchild)).toEqual([]);

      // Each of the three turns makes one call, which the gateway's span of that request hangs from.
      const calls = await until(async () => {
        const spans = await indexed(moim, trace);
        const sends = spans.filter(({ name }) => name.startsWith('Send'));
        const found = sends.filter(({ spanId }) => sends.some((each) => each.parentSpanId === spanId));
        const turns = spans.filter(({ name }) => name === 'invoke_workflow');
        return found.length === 3 && turns.length === 3 && sends.length >= 7 && { found, sends };
      });
      expect(calls.sends).toHaveLength(7);
      const outcomes = calls.found.map(({ attributes }) => [
        attributes['moim.parent_task.id'],
        attributes['a2a.task.id'],
        attributes['a2a.task.state'] ?? attributes['error.type'],
      ]);
      expect(outcomes).toEqual(
        expect.arrayContaining([
          [task.id, child.id, 'TASK_STATE_COMPLETED'],
          [child.id, grandchild.id, 'TASK_STATE_COMPLETED'],
          [grandchild.id, undefined, expect.any(String)],
        ]),
      );

      await moim.admin('POST', 'erasures', { task: task.id });
      const ids = [task.id, child.id, grandchild.id];
      expect(await moim.sql('select from tasks where id = any($1)', [ids])).toEqual([]);
    },
  );

  test.each(['httpx2', 'requests', 'aiohttp', 'urllib.request'])(
    '%s: a span says whether a request timed out or was never sent, and no URL is logged',
    async (client) => {
      const remote = await listen(({ url }, response) => url === '/private' && response.end());
      const trace = newTrace();
      const { id } = await agent.send(JSON.stringify(['try_out', client, remote]), {}, trace);
      const errors = await until(async () => {
        const spans = (await indexed(moim, trace)).filter(({ name }) => name === 'POST');
        return spans.length === 3 && spans.map(({ attributes }) => attributes['error.type']);
      }, 20_000);
      expect(errors.sort()).toEqual(['TIMEOUT', 'UNREACHABLE', undefined]);
      const lines = await until(async () => {
        const texts = (await moim.workflowLogs(agent)).flatMap((line) =>
          line.taskId === id ? line.text : [],
        );
        return texts.includes('tried') && texts;
      });
      expect(lines).toEqual(['tried']);
    },
  );
});
