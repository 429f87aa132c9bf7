/** A service account for a tenant. */
import { kubectl, python, type Release, textOf, until } from '@moim/testing';

const TENANT = '카드-결제팀';
const accountNamed = (name: string) => ({ serviceAccounts: { [TENANT]: { name, audience: 'vault' } } });

export const identityValues = accountNamed('payments');

const TOKENS = python`
  from pathlib import Path

  def run(data):
      return " ".join(path.read_text() for path in Path("/var/run/secrets").glob("*/token")) or "none"
`;

/** Whose token it is, as the API server tells a party with that audience. By default that is the API server itself. */
async function ownerOf(token: string, audiences?: string[]): Promise<string | undefined> {
  const review = { apiVersion: 'authentication.k8s.io/v1', kind: 'TokenReview', spec: { token, audiences } };
  return JSON.parse(await kubectl(['create', '--filename=-', '--output=json'], review)).status.user?.username;
}

export function describeIdentities(moim: Release): void {
  test("a tenant's steps have its identity and no other tenant's do, and a new one redeploys only that tenant", async () => {
    await moim.admin('POST', 'tenants', { name: TENANT });
    const [own, other] = await Promise.all([
      moim.deploy(TOKENS, { manifest: { tenant: TENANT } }),
      moim.deploy(TOKENS),
    ]);
    const token = textOf(await own.send('show'));
    const account = (name: string) => `system:serviceaccount:${moim.sandboxNamespace}:${name}`;
    expect([await ownerOf(token, ['vault']), await ownerOf(token)]).toEqual([account('payments'), undefined]);
    expect(textOf(await other.send('show'))).toBe('none');
    expect((await moim.podsOf(other))[0].spec.serviceAccountName).toBe('default');
    expect(JSON.stringify(await moim.podsOf(own))).not.toContain('결제');

    await moim.apply({ sandbox: accountNamed('cards') });
    await until(async () => (await ownerOf(textOf(await own.send('show')), ['vault'])) === account('cards'));
    expect(await moim.deploymentsOf(other.workflowId)).toHaveLength(1);
  });
}
