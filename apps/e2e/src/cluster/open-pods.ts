/** Pods that are open for a while, as some network plugins leave them. A policy of the test's holds them open. */
import { hash } from 'node:crypto';
import { python, type Release, textOf, until } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { sourceOf } from '../environments/own-index';

export function describeOpenPods(moim: Release): void {
  /** Gives a new tenant's pods these rules of egress too, and resolves to the function that takes them away. */
  async function holdOpen(tenant: string, egress: object[]) {
    await moim.admin('POST', 'tenants', { name: tenant });
    const podSelector = { matchLabels: { 'moim/tenant': hash('sha256', tenant).slice(0, 32) } };
    await moim.inSandboxes(['apply', '--filename=-'], {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'NetworkPolicy',
      metadata: { name: tenant },
      spec: { podSelector, policyTypes: ['Egress'], egress },
    });
    return () => moim.inSandboxes(['delete', `networkpolicy/${tenant}`]);
  }

  async function inPodOf(deployment: { workflowId: number }, script: string): Promise<string> {
    const [{ metadata }] = await moim.podsOf(deployment);
    return moim.inSandboxes(['exec', metadata.name, '--', 'sh', '-c', script]);
  }

  const untilWaiting = (deployment) =>
    moim.follow(
      deployment,
      ({ state, progress }) => state !== 'pending' || progress.includes("worker's port"),
    );

  describe('a pod that is open', () => {
    test('gets no code, says why, and starts once its policy is in force', async () => {
      const close = await holdOpen('open', [{}]);
      const deployment = await moim.submit(ECHO, { name: 'early', manifest: { tenant: 'open' } });
      await untilWaiting(deployment);
      expect((await moim.cli(['status', 'open/early'])).stdout).toMatch(
        /network policy is not in force.*port 7171/,
      );
      expect(await inPodOf(deployment, 'find /tmp/sandbox -name main.py')).toBe('');
      const [pod] = await moim.podsOf(deployment);
      expect(pod.status.conditions).toContainEqual(
        expect.objectContaining({ type: 'Ready', status: 'False' }),
      );

      await close();
      expect((await moim.follow(deployment)).state).toBe('active');
      expect(await inPodOf(deployment, 'find /tmp/sandbox -name main.py')).toContain('main.py');

      // The same for the pod that takes its place.
      const closeAgain = await holdOpen('open', [{}]);
      await moim.evict(pod.metadata.name);
      const agent = await moim.agent(deployment.workflowId);
      await until(async () => (await moim.describe(agent)).sandbox.problem?.message.includes('not in force'));
      const { id } = await agent.start('waited');
      await closeAgain();
      expect(textOf(await agent.settled(id))).toBe('waited');
    });

    test('to the package index gets no secrets, and nothing that its build has started runs on', async () => {
      const index = JSON.parse(
        await moim.inSandboxes(['get', 'networkpolicy/moim-package-index', '--output=json']),
      );
      const close = await holdOpen('building', index.spec.egress);
      const source = sourceOf('own/', { name: 'own', version: '1.0' });
      const lingering = python`
        import os, subprocess
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.Popen(["sleep", "86400"], start_new_session=True, **quiet)
        open("/tmp/built", "w").write(f"runner readable: {os.access('/proc/1/mem', os.R_OK)}")
      `;
      const step = `import os\nopen("/tmp/imported", "w").write(os.environ["TOKEN"])\n${ECHO}`;
      const deployment = await moim.submit(step, {
        manifest: { tenant: 'building' },
        secrets: { TOKEN: 'sesame' },
        files: {
          'requirements.txt': './own',
          ...source,
          'own/backend.py': `${lingering}\n${source['own/backend.py']}`,
        },
      });
      expect((await untilWaiting(deployment)).progress).toContain('package index has not closed');
      const evidence = 'cat /tmp/built; cat /tmp/imported; grep -hx sleep /proc/[0-9]*/comm; true';
      expect(await inPodOf(deployment, evidence)).toBe('runner readable: False');

      await close();
      expect((await moim.follow(deployment)).state).toBe('active');
      expect(await inPodOf(deployment, 'cat /tmp/imported')).toBe('sesame');
    });
  });
}
