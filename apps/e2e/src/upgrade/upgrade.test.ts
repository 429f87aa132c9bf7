/**
 * The previous release, from its own chart and images, becomes this one under traffic. A rolling upgrade mixes old and
 * new pods only for moments. So two runs pause one service's rollout, and hold that mixture for as long as they look at it.
 */
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Release, stateOf, story, textOf, until } from '@moim/testing';
import { issueCertificate, useServers } from '../cluster/mocks';
import { durable, scripted } from '../durable/scripted';
import { packageIndex } from '../package-index';
import { Traffic } from './traffic';
import { deployWorkflows, type Workflows } from './workflows';

const SERVICES = ['gateway', 'admin-api', 'task-worker'];
const imagesOf = (tag: string) => ({
  services: `localhost/moim/services:${tag}`,
  sandbox: `localhost/moim/sandbox:${tag}`,
});
const [PREVIOUS, NEXT] = [imagesOf('previous'), imagesOf('next')];
const serve = useServers();

describe.each([
  ['all at once', undefined],
  ['with the gateways last', 'gateway'],
  ['with the workers last', 'task-worker'],
])('an upgrade %s', (title, last) => {
  const moim = new Release();
  const chapter = story();
  const pushed: any[] = [];
  let workflows: Workflows;
  let traffic: Traffic;
  let questions: Awaited<ReturnType<Traffic['ask']>>[];
  let slowId: string;
  let closed = 0;

  const rolledOut = (services: string[]) =>
    Promise.all(
      services.map((name) => moim.kubectl(['rollout', 'status', `deployment/moim-${name}`, '--timeout=5m'])),
    );
  const imagesIn = async (listing: Promise<string>) =>
    new Set((await listing).match(/localhost\/moim\/\S+/g));
  const IMAGES = ['get', 'pods', '--output=jsonpath={.items[*].spec.containers[*].image}'];
  const serviceImages = (names = SERVICES) =>
    imagesIn(moim.kubectl([...IMAGES, `--selector=app.kubernetes.io/component in (${names.join()})`]));

  async function runsOnly(images: typeof NEXT) {
    // Release 0.1.0 leaves a canceled master's sub-task open, and an old sandbox stays for its open questions.
    async function closeQuestions() {
      const ids = traffic.calledOff.slice(closed);
      closed += ids.length;
      for (const id of ids) await moim.admin('POST', `tasks/${id}/cancel`);
    }
    await until(async () => {
      await closeQuestions();
      const running = (await serviceImages()).union(await imagesIn(moim.inSandboxes(IMAGES)));
      return running.symmetricDifference(new Set(Object.values(images))).size === 0;
    }, 300_000);
  }

  async function expectNoFault(...except: string[]) {
    await traffic.goesOn(...except);
    expect(traffic.faults).toEqual([]);
  }

  afterAll(async () => {
    void traffic?.stop();
    process.stderr.write(`Rounds of the upgrade ${title}: ${JSON.stringify(traffic?.rounds)}\n`);
    await moim.dispose();
  });

  chapter('begins with the previous release, with traffic, open questions and a running turn', async () => {
    await moim.prepare();
    const { ca, ...identity } = issueCertificate(moim.folder, [`IP:${moim.host}`]);
    const index = await serve(moim.host, createTlsServer(identity, packageIndex(['1.0'])));
    const hook = await serve(
      moim.host,
      createServer(async (request, response) => response.end(String(pushed.push(await json(request))))),
    );
    const chart = join(process.env.MOIM_TEST_PREVIOUS, 'charts/moim');
    await moim.helm(['install', 'moim', chart, '--wait', '--timeout=4m'], {
      images: PREVIOUS,
      settings: { MOIM_OUTBOUND_ALLOW: moim.host },
      caBundle: ca,
      packageIndex: { url: `https://${moim.host}:${index}` },
      networkPolicy: { allow: [moim.rule(moim.ledger.address.port)], packageIndex: [moim.rule(index)] },
    });
    await moim.connect();
    workflows = await deployWorkflows(moim);
    traffic = new Traffic(moim, workflows);
    questions = await Promise.all(Array.from({ length: 10 }, () => traffic.ask()));
    const config = { taskId: questions[0].taskId, url: `http://${moim.host}:${hook}` };
    expect((await workflows.master.rpc('CreateTaskPushNotificationConfig', config)).error).toBeUndefined();
    slowId = (await workflows.slow.start('slow')).id;
    await moim.ledger.reached('slow');
    await runsOnly(PREVIOUS);
    traffic.start();
    await expectNoFault();
  });

  chapter('fails no call while the services change', async () => {
    const upgrade = ['upgrade', 'moim', 'charts/moim', '--reset-then-reuse-values'];
    if (last) {
      await moim.kubectl(['rollout', 'pause', `deployment/moim-${last}`]);
      await moim.helm(upgrade, { images: NEXT });
      const others = SERVICES.filter((name) => name !== last);
      await rolledOut(others);
      // Only a worker of this release gives code to a new sandbox, or stops a canceled task's sub-tasks.
      await expectNoFault(...(last === 'task-worker' ? ['wake', 'callOff'] : []));
      await traffic.confirm(questions.pop());
      expect(await serviceImages([last])).toEqual(new Set([PREVIOUS.services]));
      await moim.kubectl(['rollout', 'resume', `deployment/moim-${last}`]);
      await rolledOut([last]);
    } else {
      await moim.helm([...upgrade, '--wait', '--timeout=5m'], { images: NEXT });
    }
    await until(async () => !(await serviceImages()).has(PREVIOUS.services), 180_000);
    await expectNoFault();
  });

  chapter('takes the answers to the open questions, and tells their webhook', async () => {
    for (const question of questions) await traffic.confirm(question);
    await until(() => JSON.stringify(pushed).includes('TASK_STATE_COMPLETED'));
  });

  chapter('finishes the turn that has run all along, whose step ran once', async () => {
    moim.ledger.release('slow');
    const task = await workflows.slow.settled(slowId);
    expect([textOf(task), moim.ledger.count('slow')]).toEqual(['finished slow', 1]);
  });

  chapter('replaces every sandbox, and fails no call meanwhile', async () => {
    await traffic.goesOn();
    await runsOnly(NEXT);
    await expectNoFault();
  });

  if (!last)
    chapter('can be rolled back once its turns have ended, with a question open', async () => {
      const question = await traffic.ask();
      await traffic.stop();
      await moim.helm(['rollback', 'moim', '--wait', '--timeout=5m']);
      await until(async () => !(await serviceImages()).has(NEXT.services), 180_000);
      traffic.start();
      await traffic.confirm(question);
      await runsOnly(PREVIOUS);
      await expectNoFault();
    });
  else
    chapter("then runs this release's features", async () => {
      const steps = scripted('async def pays(name, data):\n    return await moim.effect("pay", pay, name)');
      const agent = await moim.deploy(steps, durable());
      expect(textOf(await agent.send('pays once'))).toBe('receipt for pays once');
    });

  chapter('has failed no task, and has paid nothing that was called off', async () => {
    await traffic.stop();
    const tasksIn = async (state: string) => (await moim.admin('GET', `tasks?state=${state}`)).tasks;
    expect([traffic.faults, await tasksIn('failed'), await tasksIn('rejected')]).toEqual([[], [], []]);
    expect(traffic.calledOff.filter((id) => moim.ledger.count(id) > 0)).toEqual([]);
    expect(stateOf(await workflows.master.get(questions[0].taskId))).toBe('completed');
  });
});
