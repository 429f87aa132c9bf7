import { CONFIRM } from '@moim/testing/steps';
import { request } from 'undici';
import { moim, PUBLIC_URL } from './platform';

// It needs a public URL that no client can follow. No other test here reads a card, so it spares a platform's start.
describe('discovery', () => {
  test('every card route serves the union card, at the public URL whatever the Host', async () => {
    const a2a = { name: '이체처리-에이전트', skills: [{ id: 'pay', description: 'Pays bills' }] };
    const mcp = { tools: [{ name: 'wire', description: 'Start a wire' }] };
    const agent = await moim.deploy(CONFIRM, { manifest: { a2a, mcp } });
    const paths = [
      `agents/${agent.cardId}/.well-known/agent.json`,
      `${agent.cardId}/.well-known/agent.json`,
      `${agent.cardId}/.well-known/agent-card.json`,
    ];
    for (const path of paths) {
      const { body } = await request(`${moim.run.gatewayUrls[0]}/a2a/${path}`, {
        headers: { host: 'other.example' },
      });
      expect(await body.json()).toMatchObject({
        name: '이체처리-에이전트',
        url: `${PUBLIC_URL}/a2a/${agent.cardId}`,
        version: '1.0',
        protocolVersion: '0.3.0',
        provider: { organization: 'default' },
        capabilities: { streaming: true, pushNotifications: true },
        skills: [{ id: 'pay' }, { id: 'wire', name: 'wire', description: 'Start a wire' }],
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer', httpAuthSecurityScheme: { scheme: 'bearer' } },
        },
        security: [{ bearer: [] }],
        supportedInterfaces: [
          { url: `${PUBLIC_URL}/a2a/${agent.cardId}/`, protocolVersion: '1.0' },
          { protocolVersion: '0.3' },
          { url: `${PUBLIC_URL}/a2a/${agent.cardId}`, protocolBinding: 'HTTP+JSON' },
        ],
      });
    }
  });
});
