/** The controller against a mock of the Kubernetes API. The cluster suite has the real one. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Platform, story, until } from '@moim/testing';
import { ApiServer } from './api-server';
import { declare, declaring, workflow } from './declaring';

const env: Record<string, string> = {
  MOIM_GITOPS_NAMESPACE: 'moim',
  MOIM_GITOPS_INTERVAL: '1ms',
  MOIM_GITOPS_PRUNE_DELAY: '1ms',
  MOIM_OUTBOUND_ALLOW: '127.0.0.1',
};
const moim = new Platform({ env });
const cluster = new ApiServer();
env.KUBECONFIG = join(moim.folder, 'kubeconfig');
beforeAll(() => cluster.start(env.KUBECONFIG));
moim.forThisFile();
afterAll(() => cluster.stop());

const { auditLog, workflowNamed } = declaring(moim);
const chapter = story();

const bindingsLogged = async () =>
  (await auditLog())
    .filter(({ action }) => action.startsWith('namespace.'))
    .map(({ action, tenant, target }) => `${action} ${target} ${tenant}`)
    .reverse();

chapter(
  'bindings are audited, and a Tenant that is suspended or declared twice gets no new one',
  async () => {
    const tenant = (spec: object, name = 'cards') => declare('Tenant', name, { name: 'cards', ...spec });
    cluster.set('moim', [tenant({ namespaces: ['team', 'old'] })]);
    await cluster.untilReason('cards', 'Applied');
    cluster.set('moim', [tenant({ namespaces: ['team', 'old', 'new'], suspend: true })]);
    await cluster.untilReason('cards', 'Suspended');
    cluster.set('moim', [tenant({ namespaces: ['team', 'old'] }), tenant({ namespaces: ['new'] }, 'twin')]);
    await cluster.untilReason('twin', 'Refused');
    cluster.set('moim', [tenant({ namespaces: ['team'] })]);
    await until(async () => (await bindingsLogged()).length >= 3);
    expect(await bindingsLogged()).toEqual([
      'namespace.bind team cards',
      'namespace.bind old cards',
      'namespace.unbind old cards',
    ]);
  },
);

chapter('a workflow stays while the one that its resource now names is waiting or refused', async () => {
  cluster.set('team', [workflow('echo', { deletionPolicy: 'Delete' })]);
  await cluster.untilReason('echo', 'Applied');
  const edits = {
    Waiting: { secretsFrom: [{ secretRef: { name: 'absent' } }] },
    Refused: { manifest: { tenant: 'other' } },
  };
  for (const [reason, spec] of Object.entries(edits)) {
    cluster.set('team', [workflow('echo', { name: 'renamed', ...spec })]);
    await cluster.untilReason('echo', reason);
    await cluster.untilRead('team', 2);
    expect((await workflowNamed('echo'))?.state).toBe('serving');
  }
  cluster.set('team', [workflow('echo', { name: 'renamed' })]);
  await until(async () => !(await workflowNamed('echo')));
  expect((await workflowNamed('renamed')).state).toBe('serving');
});

chapter(
  'nothing is pruned while the API server is unreachable, and the controller then goes on',
  async () => {
    cluster.isReachable = false;
    cluster.set('team', []);
    await Promise.all([cluster.untilRead('team', 3), cluster.untilRead('moim', 3)]);
    expect(await workflowNamed('renamed')).toMatchObject({ state: 'serving', managedBy: 'namespace:team' });
    expect(await bindingsLogged()).toHaveLength(3);
    cluster.isReachable = true;
    await until(async () => (await workflowNamed('renamed')).managedBy === null);
    expect((await workflowNamed('renamed')).state).toBe('stopped');
  },
);

chapter('a card that cannot be read is not asked for at every reading, but again after an edit', async () => {
  const asked: unknown[] = [];
  const far = createServer(({ url }, response) => {
    asked.push(url);
    response.writeHead(500).end();
  });
  await once(far.listen(0, '127.0.0.1').unref(), 'listening');
  for (const path of ['/one.json', '/two.json']) {
    const cardUrl = `http://127.0.0.1:${(far.address() as AddressInfo).port}${path}`;
    cluster.set('team', [declare('ExternalAgent', 'far', { cardUrl })]);
    await cluster.untilReason('far', 'Refused');
    await cluster.untilRead('team', 1);
  }
  far.close().closeAllConnections();
  expect(asked).toEqual(['/one.json', '/two.json']);
});
