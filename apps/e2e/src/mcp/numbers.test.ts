import { type Agent, useSharedPlatform } from '@moim/testing';
import { exactly, NUMBERS, NUMBERS_TEXT } from '../a2a/numbers';
import { CLIENTS, connect, STEP } from './clients';

const moim = useSharedPlatform();

describe('a number that a double would change', () => {
  const schemas = exactly(`{
    "any": {},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "object": {"type": "object"},
    "most": {"maximum": 1234567890123456789},
    "hundred": {"maximum": 100},
    "positive": {"exclusiveMinimum": 0},
    "one": {"const": {"id": 1234567890123456789}},
    "some": {"enum": [1234567890123456789, 5]},
    "cents": {"multipleOf": 0.01},
    "even": {"multipleOf": 2},
    "long": {"format": "int64"},
    "distinct": {"items": {"$ref": "#/properties/most"}, "uniqueItems": true}
  }`);
  let agent: Agent;

  beforeAll(async () => {
    const a2a = { extensions: [{ uri: 'urn:x:limits', params: { n: NUMBERS } }] };
    const mcp = { tools: [{ name: 'a', inputSchema: { properties: schemas } }] };
    agent = await moim.deploy(STEP, { manifest: { a2a, mcp } });
  });

  async function post(method: string, params: object, id: unknown = 1) {
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const body = { jsonrpc: '2.0', id, method, params };
    return (await agent.fetch(body, { headers, path: `/mcp/${agent.workflowId}` })).text();
  }

  test('goes from an argument to the result, for each client', async () => {
    const call = { name: 'a', arguments: { any: NUMBERS } };
    expect(await post('tools/call', call)).toContain(
      `"structuredContent":{"question":"","any":${NUMBERS_TEXT}}`,
    );
    for (const kind of Object.keys(CLIENTS)) {
      const client = await connect(moim, kind, agent);
      expect((await client.callTool(call)).content[1].text).toContain(NUMBERS_TEXT);
      await client.close();
    }
  });

  test("is the manifest's own in the list of tools and on the card", async () => {
    expect(await post('tools/list', {})).toContain(JSON.stringify(schemas));
    expect(await (await fetch(agent.url)).text()).toContain(NUMBERS_TEXT);
    const headers = { authorization: `Bearer ${moim.run.adminToken}` };
    const shown = await fetch(`${moim.run.adminUrl}/api/admin/agents/${agent.cardId}/card`, { headers });
    expect(await shown.text()).toContain(NUMBERS_TEXT);
  });

  test.each([
    ['integer', '1234567890123456789', '1.0000000000000000001', 'must be integer'],
    ['integer', '1e400', '1e-400', 'must be integer'],
    ['number', '1e400', '{"rawJSON":"1"}', 'must be number'],
    ['object', '{"rawJSON":"1"}', '1e400', 'must be object'],
    ['most', '1234567890123456789', '1234567890123456790', 'must be <= 1234567890123456789'],
    ['hundred', '99.99999999999999999999', '100.00000000000000000001', 'must be <= 100'],
    ['positive', '1e-400', '-1e-400', 'must be > 0'],
    ['one', '{"id":1.234567890123456789e18}', '{"id":1234567890123456788}', 'must be equal to constant'],
    ['some', '1234567890123456789', '1234567890123456800', 'must be equal to one of the allowed values'],
    ['cents', '19.99', '19.99000000000000000001', 'must be multiple of 0.01'],
    ['even', '1234567890123456788', '1234567890123456789', 'must be multiple of 2'],
    ['long', '9223372036854775807', '9223372036854775808', 'must match format'],
    [
      'distinct',
      '[1234567890123456788,1234567890123456789]',
      '[1e18,1000000000000000000]',
      'must NOT have dup',
    ],
    ['distinct', '[5]', '[5,1234567890123456790]', 'must be <= 1234567890123456789'],
  ])('the schema %s takes %s and refuses %s', async (name, good, bad, cause) => {
    const call = (value: string) => post('tools/call', { name: 'a', arguments: { [name]: exactly(value) } });
    expect(await call(good)).toContain('"isError":false');
    expect(await call(bad)).toContain(cause);
  });

  test('is refused as an id, under that id', async () => {
    expect(await post('tools/list', {}, exactly('1234567890123456789'))).toMatch(
      /"id":1234567890123456789,"error".*as a string/,
    );
  });

  test.each([
    ['mcp: {tools: [{name: a, inputSchema: {default: .inf}}]}', /\.inf is not a number that JSON has/],
    ['mcp: {tools: [{name: a, inputSchema: {default: 1e5000}}]}', /limit of 1000 digits/],
    ['mcp: {tools: [{name: a, inputSchema: 1e400}]}', /inputSchema: expected object/],
    ['a2a: {extensions: [{uri: a, params: 1e400}]}', /params: expected record/],
    ['sandbox: {retries: 1.00000000000000000001}', /retries: is too large or too precise/],
  ])('%s is refused at deploy', async (line, cause) => {
    await expect(moim.submit(STEP, { files: { 'moim.yaml': `name: odd\n${line}` } })).rejects.toThrow(cause);
  });
});

test('no call above made the platform log an error', () => {
  expect(moim.logs).not.toContain('"level":"error"');
});
