/** Cards behind a proxy, and their signatures. */
import { generateKeyPairSync, type KeyObject } from 'node:crypto';
import { AgentCard, verifyAgentCardSignature } from '@a2a-js/sdk';
import { type Agent, stateOf, usePlatform } from '@moim/testing';
import canonicalize from 'canonicalize';
import { createRemoteJWKSet, decodeProtectedHeader, flattenedVerify } from 'jose';
import { request } from 'undici';
import { NUMBERS, NUMBERS_WITHIN_DOUBLES } from './numbers';
import { BINDINGS, officialClient } from './official-client';
import { proxy } from '@moim/testing/servers';
import { VERSATILE } from './versatile';

const pem = (key: KeyObject) =>
  key.export({ format: 'pem', type: key.type === 'private' ? 'pkcs8' : 'spki' });
const [oldKey, newKey] = [generateKeyPairSync('ec', { namedCurve: 'P-256' }), generateKeyPairSync('ed25519')];

const env: Record<string, string> = { MOIM_CARD_SIGNING_KEYS: `${pem(oldKey.privateKey)}` };
beforeAll(async () => {
  env.MOIM_PUBLIC_URL = `${await proxy(() => moim.run.gatewayUrls[0], { prefix: '/ai/moim' })}/ai/moim`;
});
const moim = usePlatform({ env });
let agent: Agent;

beforeAll(async () => {
  const manifest = {
    a2a: { name: '이체-에이전트 👋🏽', extendedSkills: [{ id: 'hidden' }] },
    mcp: { tools: [{ name: 'pay' }] },
  };
  agent = (await moim.deploy(VERSATILE, { manifest })).through(env.MOIM_PUBLIC_URL);
});

const FORMS = [
  ['pure', { 'a2a-version': '1.0' }],
  ['union', {}],
] as const;
const fetchCard = (headers = {}) => request(`${agent.url}.well-known/agent-card.json`, { headers });
const readCard = async (headers?: object): Promise<any> => (await fetchCard(headers)).body.json();

describe('behind a proxy with a path prefix', () => {
  test.each(BINDINGS)("the card's interface for %s works", async (binding) => {
    const client = await officialClient(agent, binding);
    expect(stateOf(await client.send({ message: agent.message('anything') }))).toBe('completed');
  });

  test("the union card's url works for 0.3 and for GenOS's stream", async () => {
    const { url } = await readCard();
    expect(url).toBe(`${env.MOIM_PUBLIC_URL}/a2a/${agent.cardId}`);
    const post = async (to: string, body: object) => {
      const headers = { authorization: `Bearer ${agent.token}` };
      return (await fetch(to, { method: 'POST', headers, body: JSON.stringify(body) })).text();
    };
    const message = { messageId: 'm', role: 'user', parts: [{ kind: 'text', type: 'text', text: 'a' }] };
    expect(await post(url, { jsonrpc: '2.0', id: 1, method: 'message/send', params: { message } })).toContain(
      '"completed"',
    );
    expect(await post(`${url}/stream`, { message })).toContain('"completed"');
  });

  test("the provider's url answers", async () => {
    expect((await fetch((await readCard()).provider.url)).status).toBe(200);
  });

  test.each(FORMS)('a forged Host changes nothing on the %s card', async (_, headers) => {
    const forged = {
      host: 'forged.invalid',
      'x-forwarded-host': 'forged.invalid',
      'x-forwarded-prefix': '/x',
    };
    expect(await readCard({ ...headers, ...forged })).toEqual(await readCard(headers));
  });
});

/** The key ids whose signatures hold as the specification defines them, over the card as it was sent. */
async function signersOf({ signatures, ...card }: any): Promise<string[]> {
  const payload = Buffer.from(canonicalize(card)).toString('base64url');
  const results = await Promise.allSettled(
    signatures.map((signature) => {
      const keys = createRemoteJWKSet(new URL(decodeProtectedHeader(signature).jku));
      return flattenedVerify({ ...signature, payload }, keys);
    }),
  );
  return results.flatMap((each) => (each.status === 'fulfilled' ? [each.value.protectedHeader.kid] : []));
}

const publishedKeys = async () =>
  (await (await fetch(`${env.MOIM_PUBLIC_URL}/.well-known/jwks.json`)).json()).keys;

describe('a signed card', () => {
  test.each(FORMS)(
    'in its %s form verifies with the published key, until it is altered',
    async (_, headers) => {
      const [card, [key]] = await Promise.all([readCard(headers), publishedKeys()]);
      expect(key).not.toHaveProperty('d');
      expect(await signersOf(card)).toEqual([key.kid]);
      expect(await signersOf({ ...card, name: 'other' })).toEqual([]);

      // The official verifier prints each signature that it passes over.
      console.debug = () => undefined;
      const verify = verifyAgentCardSignature(async () => key);
      await verify(AgentCard.fromJSON(card));
      await expect(verify(AgentCard.fromJSON({ ...card, name: 'other' }))).rejects.toThrow();
    },
  );

  test('holds as a string each number that the signature could not cover', async () => {
    const a2a = { extensions: [{ uri: 'urn:x:limits', params: { n: NUMBERS } }] };
    const { url } = await moim.deploy(VERSATILE, { manifest: { a2a } });
    const card = await (await fetch(`${url}.well-known/agent-card.json`)).json();
    expect(card.capabilities.extensions[0].params).toEqual({ n: NUMBERS_WITHIN_DOUBLES });
    expect(await signersOf(card)).toHaveLength(1);
  });

  test('is signed in its extended form too', async () => {
    expect(await signersOf((await agent.rpc('GetExtendedAgentCard', {})).result)).toHaveLength(1);
  });

  test('verifies at every stage of a rotation, and is not taken from a cache after one', async () => {
    const [before, { headers }] = await Promise.all([readCard(), fetchCard()]);
    const [oldId] = await signersOf(before);
    expect((await fetchCard({ 'if-none-match': headers.etag })).statusCode).toBe(304);

    await moim.stop();
    env.MOIM_CARD_SIGNING_KEYS = `${pem(newKey.privateKey)}${pem(oldKey.publicKey)}`.replaceAll('\n', '\r\n');
    await moim.start();
    const [{ kid: newId }] = await publishedKeys();
    expect(newId).not.toBe(oldId);
    expect([await signersOf(before), await signersOf(await readCard())]).toEqual([[oldId], [newId]]);
    expect((await fetchCard({ 'if-none-match': headers.etag })).statusCode).toBe(200);
  });
});
