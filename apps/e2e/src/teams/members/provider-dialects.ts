import { until } from '@moim/testing';
import { CLIENT, type Credentials } from '../identity-provider';
import { moim, provider, signIn, visit } from './platform';

const PERSON = { email: 'dialects@example.com' };

const isAlone = ({ form }: Credentials) => !('client_id' in form || 'client_secret' in form);

const DIALECTS: Record<string, (credentials: Credentials) => boolean> = {
  'only in the body': ({ basic, form }) =>
    !basic && form.client_id === CLIENT.id && form.client_secret === CLIENT.secret,
  'only as Basic, which it does not decode': (given) =>
    isAlone(given) && given.basic === `${CLIENT.id}:${CLIENT.secret}`,
  'only as Basic, which it decodes': (given) =>
    isAlone(given) && given.basic === 'moim:a%20client%20secret%3A%20with%20%2B%20and%20%25',
};

describe('the client secret', () => {
  test.each(Object.keys(DIALECTS))(
    'reaches a provider that takes it %s, and from then on at the first try',
    async (dialect) => {
      const verdicts: boolean[] = [];
      provider.quirks.acceptsClient = (given) => {
        verdicts.push(DIALECTS[dialect](given));
        return verdicts.at(-1);
      };
      expect((await signIn('sub-dialects', PERSON)).name).toBe(PERSON.email);
      verdicts.length = 0;
      expect((await signIn('sub-dialects', PERSON)).name).toBe(PERSON.email);
      expect(verdicts).toEqual([true]);
    },
  );

  test('is named as the cause when no method works, and is not logged', async () => {
    provider.quirks.acceptsClient = () => false;
    expect((await visit('sub-dialects', PERSON)).error).toContain("accept Moim's client ID and secret");
    await until(() => moim.logs.includes('"client_secret_post":"401 invalid_client'));
    expect(await moim.placesOf(CLIENT.secret)).toEqual([]);
  });
});

test.each(['/token', '/me'])(
  'a provider that drops the connection at %s is named, with the cause',
  async (path) => {
    provider.quirks.cuts = path;
    expect((await visit('sub-dialects', PERSON)).error).toBe(
      `Moim cannot reach the identity provider at ${provider.issuer}: ECONNRESET.`,
    );
    await until(() => moim.logs.includes('"cause":"read ECONNRESET"'));
  },
);
