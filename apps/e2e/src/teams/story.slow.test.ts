/** Three teams and a master, from an empty platform, with nothing but the CLI and one customer's Auth Key. */
import { join } from 'node:path';
import {
  Agent,
  PASSWORD,
  python,
  stateOf,
  story,
  textOf,
  until,
  useSharedPlatform,
  writeFolder,
} from '@moim/testing';

const moim = useSharedPlatform();
const chapter = story();

const AGENTS = { 'team-a': 'balance', 'team-b': 'transfer', 'team-c': 'advice' };
const TEAMS = Object.keys(AGENTS);

/** Somebody at their own machine. */
function someone(name: string, env: Record<string, string> = {}) {
  const own = { XDG_STATE_HOME: join(moim.folder, name), ...env };
  const run = (line: string, stdin?: string) => moim.json(line.split(' '), stdin, own);
  return Object.assign(run, { tries: (line: string) => moim.cli(line.split(' '), { env: own }) });
}

const administrator = someone('administrator');
const owners = Object.fromEntries(TEAMS.map((team) => [team, someone(team)]));
const pipelines: typeof owners = {};
let customer: Agent;

const SUB_AGENT = python`
  import os

  def run(data):
      return f"{os.environ['TEAM']} answers {data['a2a']['caller']}"
`;

/** Calls the agent that the message names. For "keys" it gives its keys away, as hostile code could. */
const MASTER = python`
  import os
  import moim

  async def run(data):
      if data["question"] == "keys":
          return " ".join(f"{name[13:]}={key}" for name, key in os.environ.items() if name.startswith("A2A_AUTH_KEY_"))
      return (await moim.call(data["question"], "hello")).text
`;

async function keysOfMaster(): Promise<Agent[]> {
  const pairs = textOf(await customer.send('keys'))
    .split(' ')
    .map((pair) => pair.split('='));
  return pairs.map(([card, token]) => new Agent(moim.run.gatewayUrls, '', 0, Number(card), token));
}

const statusesOf = (key: Agent) =>
  Promise.all([0, 1].map(async (gateway) => (await key.genosSend('hello', {}, { gateway })).status));

chapter('an administrator sets the platform up, and makes three tenants with an owner each', async () => {
  const withAdminToken = someone('administrator', {
    MOIM_URL: moim.run.adminUrl,
    MOIM_TOKEN: moim.run.adminToken,
  });
  await withAdminToken('setup platform-lead', PASSWORD);
  await Promise.all(
    TEAMS.map(async (team) => {
      const { code } = await administrator(`members invite lead@${team}.example`);
      await administrator(`tenants create ${team} --owner lead@${team}.example`);
      await owners[team](`login ${moim.run.adminUrl} --invitation ${code}`, PASSWORD);
    }),
  );
  expect(await owners['team-b']('tenants list')).toMatchObject([{ name: 'team-b' }]);
});

chapter("each team deploys its agent with its own token, and sees nothing of the others'", async () => {
  await Promise.all(
    TEAMS.map(async (team) => {
      const { token } = await owners[team]('tokens create ci --expires 1d');
      pipelines[team] = someone(`${team}-ci`, { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: token });
      const manifest = `name: ${AGENTS[team]}\na2a: {listed: ${team !== 'team-c'}}\n`;
      await writeFolder(join(moim.folder, AGENTS[team]), {
        'moim.yaml': manifest,
        'main.py': SUB_AGENT,
        '.env': `TEAM=${team}`,
      });
      await pipelines[team](`deploy ${AGENTS[team]} --env-file ${AGENTS[team]}/.env`);
    }),
  );
  const { 'team-a': a } = pipelines;
  expect((await a('send balance hi')).text).toBe('team-a answers member:team-a/ci');
  expect(await a('list')).toMatchObject([{ tenant: 'team-a', name: 'balance' }]);
  expect((await a.tries('logs team-b/transfer')).stderr).toContain('There is no workflow team-b/transfer.');
  expect((await a('agents search')).map(({ workflow }) => workflow).sort()).toEqual([
    'team-a/balance',
    'team-b/transfer',
  ]);
});

chapter('the master asks for all three, is granted two, and is refused the third', async () => {
  const calls = TEAMS.map((team) => `${team}/${AGENTS[team]}`);
  await writeFolder(join(moim.folder, 'master'), {
    'moim.yaml': `name: master\na2a:\ncalls: [${calls}]\n`,
    'main.py': MASTER,
  });
  const deployed = await administrator.tries('deploy master --json');
  expect(deployed.stderr).toContain('until team-a runs "moim grants approve default/master team-a/balance"');
  const { cardId, workflowId } = JSON.parse(deployed.stdout);
  const { token } = await administrator('keys create master');
  customer = new Agent(moim.run.gatewayUrls, 'master', workflowId, cardId, token);
  expect(stateOf(await customer.send('balance'))).toBe('failed');

  expect(await owners['team-a']('grants')).toMatchObject([{ callee: 'team-a/balance', state: 'requested' }]);
  expect((await pipelines['team-a'].tries('grants approve master balance')).stderr).toContain('grant:write');
  expect((await owners['team-a'].tries('grants approve master team-c/advice')).stderr).toContain(
    'has not asked',
  );
  await Promise.all([
    owners['team-a']('grants approve default/master team-a/balance'),
    owners['team-b']('grants approve master transfer'),
    owners['team-c']('grants refuse master advice'),
  ]);

  expect(textOf(await customer.send('balance'))).toBe('team-a answers workflow:default/master');
  expect(textOf(await customer.send('team-b/transfer'))).toBe('team-b answers workflow:default/master');
  expect(textOf(await customer.send('advice'))).toContain("no key for an agent 'advice'");
  expect(await administrator('agents calls')).toMatchObject([
    { callee: 'team-a/balance', grant: 'granted', recentCalls: 1 },
    { callee: 'team-b/transfer', grant: 'granted', recentCalls: 1 },
    { callee: 'team-c/advice', grant: 'refused', recentCalls: 0 },
  ]);
});

chapter('the keys are no secrets that a person has set, and each opens only its own agent', async () => {
  expect(await administrator('secrets list master')).toEqual([]);
  const [first, second] = await keysOfMaster();
  expect(await statusesOf(first)).toEqual([200, 200]);
  expect(await statusesOf(first.withToken(second.token))).toEqual([401, 401]);
});

chapter('a rotation interrupts no call, and ends the old key', async () => {
  const [old] = await keysOfMaster();
  let isRotating = true;
  const rotation = owners['team-a']('grants rotate master balance').finally(() => (isRotating = false));
  const states = new Set<string>();
  await until(async () => states.add(stateOf(await customer.send('balance'))) && !isRotating);
  expect([(await rotation).delivered, ...states]).toEqual([true, 'completed']);
  expect((await keysOfMaster()).map(({ token }) => token)).not.toContain(old.token);
  await until(async () => (await statusesOf(old)).every((status) => status === 401));
});

chapter(
  'a revoked grant stops calls within 5 s on every gateway, even with its key in hand and Redis away',
  async () => {
    const keys = await keysOfMaster();
    const [{ cardId }] = await owners['team-b']('agents search transfer');
    const key = keys.find((each) => each.cardId === cardId);
    expect(await statusesOf(key)).toEqual([200, 200]);
    const isRefused = async (gateway: number) =>
      (await key.rpc('GetTask', { id: 'x' }, { gateway })).status === 401;
    await moim.whilePaused('redis', async () => {
      await owners['team-b']('grants revoke master transfer');
      await until(async () => (await Promise.all([0, 1].map(isRefused))).every(Boolean), 5000);
    });
    expect(stateOf(await customer.send('transfer'))).toBe('failed');
    expect(stateOf(await customer.send('balance'))).toBe('completed');
  },
);

chapter('deploying again brings back neither the refused nor the revoked grant', async () => {
  const { stderr } = await administrator.tries('deploy master');
  expect(stderr).toMatch(/team-b has revoked that.*\n.*team-c has refused that/);
  expect(await keysOfMaster()).toHaveLength(1);
});

chapter("a team's audit log tells its own part of the story", async () => {
  const entries = (await owners['team-b']('audit')).reverse();
  expect(entries.map(({ actor, action, target }) => `${actor} ${action} ${target}`)).toEqual([
    'platform-lead tenant.create team-b',
    'platform-lead role.set member:lead@team-b.example',
    'lead@team-b.example token.create ci',
    'team-b/ci revision.save team-b/transfer',
    'team-b/ci workflow.deploy team-b/transfer',
    'lead@team-b.example grant.approve team-b/transfer',
    'lead@team-b.example grant.revoke team-b/transfer',
  ]);
});
