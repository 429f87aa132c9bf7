/** Numbers that a double would change, on their way through each binding, a step and the CLI. */
import { randomUUID } from 'node:crypto';
import { type Agent, python, stateOf, textOf, useSharedPlatform } from '@moim/testing';
import { exactly, NUMBERS, NUMBERS_TEXT, NUMBERS_WITHIN_DOUBLES } from './numbers';
import { officialClient } from './official-client';
import { partsOf, VERSATILE } from './versatile';

const moim = useSharedPlatform();
let agent: Agent;
let calculator: Agent;

beforeAll(async () => {
  agent = await moim.deploy(VERSATILE);
  const a2a = { capabilities: { streaming: false } };
  // Its answer is a bare message, after which moim.call reads the task itself.
  const replies = python`
    from decimal import Decimal

    def run(data):
        return {"text": "Here", "a2a_reply": "message", "a2a_artifacts": [{"parts": [{"data": Decimal("1e-400")}]}]}
  `;
  const replier = await moim.deploy(replies, { manifest: { a2a } });
  const code = python`
    from decimal import Decimal
    import moim

    async def run(data):
        word, a2a, memory = data["question"], data["a2a"], data["memory"]
        if word == "types":
            memory["n"] = a2a["metadata"]["n"]
            return " ".join(type(each).__name__ for each in memory["n"])
        if word == "call":
            sent = [1234567890123456789, Decimal("0.1234567890123456789012")]
            echoed = await moim.call("${agent.name}", parts=[{"data": sent}])
            replied = await moim.call("${replier.name}", "any")
            return repr([each.artifacts[-1]["parts"][0]["data"] for each in (echoed, replied)])
        value = {"recall": memory.get("n"), "nan": Decimal("NaN"), "vast": Decimal("1e5000")}[word]
        return {"n": value}
  `;
  calculator = await moim.deploy(code, { manifest: { a2a, calls: [agent.name, replier.name] } });
  for (const { name } of [agent, replier])
    await moim.decide('approve', `default/${calculator.name}`, `default/${name}`);
});

describe('a number that a double would change', () => {
  const V1 = { headers: { 'a2a-version': '1.0' } };
  const data = { n: NUMBERS };
  const sending = () => ({ message: agent.message('', { parts: [{ data }] }) });
  const rpcText = async (method: string, params: object, options?: object, id: unknown = 1) =>
    (await agent.fetch({ jsonrpc: '2.0', id, method, params }, options)).text();
  const inArtifact = expect.stringMatching(
    new RegExp(`"name":"parts".*${(RegExp as any).escape(NUMBERS_TEXT)}`),
  );

  test.each([
    ['SendMessage', 'SendStreamingMessage', V1, sending],
    [
      'message/send',
      'message/stream',
      {},
      () => ({ message: agent.message('', { role: 'user', parts: [{ kind: 'data', data }] }) }),
    ],
    ['tasks/send', 'tasks/sendSubscribe', {}, () => ({ message: { parts: [{ type: 'data', data }] } })],
  ])('goes through the step and back with %s and %s', async (send, stream, options, params) => {
    expect(await rpcText(send, params(), options)).toEqual(inArtifact);
    expect(await rpcText(stream, params(), options)).toEqual(inArtifact);
  });

  test('is the same over REST, in a stored task, in a list, and for its owner', async () => {
    const headers = { ...V1.headers, 'content-type': 'application/json' };
    const path = `/a2a/${agent.cardId}/message:send`;
    const sent = await (await agent.fetch(sending(), { headers, path })).text();
    const { id, contextId } = JSON.parse(sent).task;
    expect(sent).toEqual(inArtifact);
    expect(await rpcText('GetTask', { id }, V1)).toEqual(inArtifact);
    expect(await rpcText('ListTasks', { contextId, includeArtifacts: true }, V1)).toEqual(inArtifact);
    for (const flags of [[], ['--json']])
      expect((await moim.cli(['tasks', 'get', id, ...flags])).stdout).toContain(NUMBERS_TEXT);
  });

  test.each(['1234567890123456789', '1e400'])('is echoed as the JSON-RPC id %s', async (id) => {
    for (const method of ['SendMessage', 'SendStreamingMessage', 'GetTask'])
      expect(await rpcText(method, sending(), V1, exactly(id))).toContain(`"id":${id},`);
  });

  test('reaches a step as an int or a Decimal, and stays in its memory', async () => {
    const contextId = randomUUID();
    expect(textOf(await calculator.send('types', { contextId, metadata: data }))).toBe(
      'int int int Decimal Decimal Decimal float dict',
    );
    const params = { message: calculator.message('recall', { contextId }) };
    const recalled = await calculator.fetch({ jsonrpc: '2.0', id: 1, method: 'SendMessage', params }, V1);
    expect(await recalled.text()).toContain(NUMBERS_TEXT);
  });

  test('goes to a sub-agent and comes from one', async () => {
    expect(textOf(await calculator.send('call'))).toBe(
      "[[1234567890123456789, Decimal('0.1234567890123456789012')], Decimal('1E-400')]",
    );
  });

  test('is printed by moim send', async () => {
    for (const flags of [[], ['--json']]) {
      const { stdout } = await moim.cli(['send', agent.name, 'numbers', ...flags]);
      expect(stdout).toContain('[1234567890123456789,0.1234567890123456789012]');
    }
  });

  test('is shown as its digits over gRPC, which has only doubles', async () => {
    const { id } = (await agent.rpc('SendMessage', sending())).result.task;
    const task = await (await officialClient(agent, 'GRPC')).get({ id });
    expect(partsOf(task, 'parts')).toEqual([{ data: { n: NUMBERS_WITHIN_DOUBLES } }]);
  });

  test('a large double from gRPC stays that double, and what JSON lacks is refused', async () => {
    const client = await officialClient(agent, 'GRPC');
    const send = (n: unknown) => client.send({ message: agent.message('', { parts: [{ data: { n } }] }) });
    const doubles = [1e18, 2 ** 60, 2 ** 70, 6.02e23, Number.MAX_VALUE, Number.MIN_VALUE, 0.1 + 0.2];
    expect(partsOf(await send(doubles), 'parts')).toEqual([{ data: { n: doubles } }]);
    for (const n of [NaN, Infinity, -Infinity])
      await expect(send([n])).rejects.toThrow(`${n} is not a number`);
  });

  test.each([
    [{ metadata: exactly('1e400') }, 'metadata: expected an object'],
    [{ configuration: { historyLength: exactly('1e400') } }, 'historyLength: is too large or too precise'],
    [{ metadata: exactly('{"n":1e1000}') }, 'limit of 1000 digits'],
    [{ metadata: exactly('{"n":1e-1001}') }, 'limit of 1000 digits'],
    [{ metadata: exactly(`{"n":${'7'.repeat(100_000)}}`) }, 'limit of 1000 digits'],
    [{ configuration: exactly('1e400') }, 'configuration: expected object'],
  ])('is refused where it does not fit (%#)', async (params, cause) => {
    const { error } = await agent.rpc('SendMessage', { message: agent.message('a'), ...params });
    expect(error?.message).toContain(cause);
  });

  test.each([
    ['nan', 'JSON cannot carry'],
    ['vast', 'limit of 1000 digits'],
  ])("a step's output that is %s fails its task", async (word, cause) => {
    const task = await calculator.send(word);
    expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining(cause)]);
  });
});

test.each([
  ['streams', () => [agent.name, 'answer'], '{"approved":true}\n'],
  ['does not stream', () => [calculator.name, 'recall'], '{"n":null}\n'],
])('moim send and moim chat print the data in the response of an agent that %s', async (_, call, shown) => {
  const [name, word] = call();
  expect((await moim.cli(['send', name, word])).stdout).toBe(shown);
  expect((await moim.cli(['chat', name], { stdin: word })).stdout).toBe(shown);
});

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
