/** Finding and erasing one customer's tasks, across tenants. */
import { createHash, randomUUID } from 'node:crypto';
import { type Agent, Issuer, python, textOf, until, useSharedPlatform } from '@moim/testing';
import { upload } from '@moim/testing/files';

const moim = useSharedPlatform();
let bank: Issuer;
let front: Agent;
/** Tokens of members. The tenant `desk` has `front`, which calls `vault/told`, which calls `aside/untold`. */
let desk: string, vault: string, aside: string, everywhere: string, viewer: string;

/** Puts the message everywhere that a step can, and answers with the `chatId`. */
const step = (callee?: string) => python`
  import moim

  async def run(data):
      text = data["memory"]["said"] = data["question"]
      data["a2a"].get("userMemory", {})["said"] = text
      print("heard", text)
      ${callee ? `await moim.call("${callee}", text)` : ''}
      return data["chatId"]
`;

async function deployIn(tenant: string, name: string, callee?: string, more: object = {}) {
  const options = { name, manifest: { tenant, calls: callee ? [callee] : [], ...more } };
  if (callee) {
    await moim.admin('POST', 'revisions', moim.upload(step(callee), options));
    await moim.decide('approve', `${tenant}/${name}`, callee);
  }
  return moim.deploy(step(callee), options);
}

const LISTING = { users: { issuers: ['bank'] } };

beforeAll(async () => {
  bank = await Issuer.at(moim);
  for (const name of ['desk', 'vault', 'aside']) await moim.admin('POST', 'tenants', { name });
  [desk, vault, aside, everywhere, viewer] = await Promise.all([
    ...['desk', 'vault', 'aside'].map((tenant) => moim.member(`of-${tenant}`, { [tenant]: 'owner' })),
    moim.member('everywhere', { desk: 'owner', vault: 'viewer', aside: 'viewer' }),
    moim.member('viewer', { desk: 'viewer' }),
  ]);
  await deployIn('aside', 'untold');
  await deployIn('vault', 'told', 'aside/untold', LISTING);
  front = await deployIn('desk', 'front', 'vault/told', LISTING);
});

async function newCustomer() {
  const subject = `고객: "a/b?c" ${randomUUID()}`;
  const token = await bank.token(subject);
  return { customer: { issuer: 'bank', subject }, token, agent: front.withToken(token) };
}

const search = (member: string, body: object) => moim.as(member)('POST', 'tasks/of-customer', body);
const erase = (member: string, body: object) => moim.as(member)('POST', 'erasures', body);
const workflowsIn = ({ tasks }) => tasks.map(({ workflow }) => workflow);
const auditOf = async (member: string) => JSON.stringify(await moim.as(member)('GET', 'audit?limit=1000'));
const asMember = (token: string) => ({ MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: token });

test('a member finds the tasks whose customer they may read, with the sub-tasks that they may list', async () => {
  const [{ customer, agent }, other] = [await newCustomer(), await newCustomer()];
  const [{ id }] = [await agent.send('mine'), await other.agent.send('theirs'), await front.send("nobody's")];
  const found = await search(everywhere, { customer });
  const shown = { ...customer, issuerUrl: bank.url, pseudonym: found.pseudonym };
  expect(found.tasks).toMatchObject([
    { workflow: 'aside/untold', customer: null },
    { workflow: 'vault/told', customer: null },
    { workflow: 'desk/front', id, customer: shown },
  ]);
  expect(workflowsIn(await search(vault, { customer }))).toEqual(['vault/told']);
  expect(workflowsIn(await moim.admin('POST', 'tasks/of-customer', { customer }))).toHaveLength(3);
  const older = { customer: { ...customer, issuer: bank.url }, before: found.tasks[0].id, limit: 1 };
  expect(workflowsIn(await search(everywhere, older))).toEqual(['vault/told']);
  expect((await search(desk, { customer, state: 'failed' })).tasks).toEqual([]);

  expect((await search(viewer, { customer })).status).toBe(403);
  expect((await moim.as(viewer)('GET', `tasks?id=${id}`)).tasks).toMatchObject([
    { customer: null, chatId: null },
  ]);
  expect(await auditOf(desk)).toContain(`customer:${found.pseudonym}`);
  expect(JSON.stringify(await moim.sql('select * from audit_log'))).not.toContain(
    customer.subject.slice(-36),
  );

  const flags = ['--customer', customer.subject, '--issuer', 'bank'];
  expect(await moim.json(['tasks', 'list', ...flags], '', asMember(desk))).toMatchObject([
    { id, customer: shown },
  ]);
});

test('a tenant that was not told learns nothing by naming the right subject', async () => {
  const { customer, agent } = await newCustomer();
  await agent.send('mine');
  const { pseudonym } = await search(desk, { customer });
  const [own] = (await moim.as(aside)('GET', 'tasks?limit=1')).tasks;
  const answersFor = async (guess: object) => [
    await search(aside, { customer: guess }),
    await erase(aside, { customer: guess }),
    await erase(aside, { customer: guess, conversation: own.contextId }),
  ];
  const answers = await answersFor(customer);
  expect(answers).toEqual(await answersFor({ ...customer, subject: 'nobody' }));
  expect(answers).toMatchObject([{ tasks: [], pseudonym: null }, { status: 404 }, { status: 404 }]);
  await erase(desk, { customer });
  expect(await auditOf(aside)).not.toContain(pseudonym);
});

test('the id that a step can see cannot be worked out from a subject', async () => {
  const { customer, agent } = await newCustomer();
  const { id } = await agent.send('mine');
  const [{ stored, salt }] = await moim.sql(
    `select replace(customer_id::text, '-', '') as stored, salt from tasks, customer_salt where id = $1`,
    [id],
  );
  const digest = createHash('sha256').update(JSON.stringify(['customer', salt, bank.url, customer.subject]));
  expect(stored).toBe(digest.digest('hex').slice(0, 32));
  expect(JSON.stringify(await moim.as(aside)('GET', 'issuers'))).not.toContain(salt);
});

test("erasing a customer reaches every caller and tenant, with memory and uploads, and nobody else's", async () => {
  const [{ customer, agent, token }, other] = [await newCustomer(), await newCustomer()];
  const [marker, kept] = [randomUUID(), randomUUID()];
  const tasks = [await agent.send(marker), await front.forCustomer(token).send(marker)];
  await other.agent.send(kept);
  await Promise.all([upload(agent, 'a.txt', marker), upload(other.agent, 'b.txt', kept)]);
  await until(
    async () =>
      (await moim.sql(`select from workflow_logs where strpos(text::text, $1) > 0`, [marker])).length === 6,
  );
  await until(async () => (await moim.sql('select from spans where task_id = $1', [tasks[1].id])).length);
  const { pseudonym } = await search(desk, { customer });

  const command = ['erase', '--customer', customer.subject, '--issuer', 'bank'];
  expect(await moim.json(command, '', asMember(desk))).toMatchObject({
    erased: false,
    total: { tasks: 6, memories: 6, userMemories: 3, files: 1, logLines: 6 },
  });
  const began = new Date().toISOString();
  expect(await moim.json([...command, '--yes'], '', asMember(desk))).toMatchObject({ finished: true });
  for (const trace of [marker, customer.subject.slice(-36), ...tasks.map(({ id }) => id)])
    expect(await moim.placesOf(trace)).toEqual([]);
  expect(await moim.placesOf(kept)).toEqual(
    expect.arrayContaining(['blob_chunks', 'task_events', 'user_memories']),
  );
  const { entries } = await moim.admin('GET', `audit?action=erase&since=${began}`);
  expect(entries.map(({ tenant, target }) => `${tenant} ${target}`).sort()).toEqual([
    'aside sub-tasks',
    `desk customer:${pseudonym}`,
    'vault sub-tasks',
  ]);
});

test("sub-tasks whose parent is gone are reached by their master's tenant, and if untold by an administrator", async () => {
  const [first, second] = [await newCustomer(), await newCustomer()];
  const { id } = await first.agent.send('mine');
  await moim.sql('delete from tasks where id = $1', [id]);
  expect((await erase(desk, { customer: first.customer })).total).toMatchObject({
    tasks: 2,
    userMemories: 1,
  });

  const top = await second.agent.send('mine');
  await moim.sql('delete from tasks where $1 in (id, parent_task_id)', [top.id]);
  expect((await erase(aside, { customer: second.customer })).status).toBe(404);
  expect((await moim.admin('POST', 'erasures', { customer: second.customer })).total.tasks).toBe(1);
});

test("two customers' conversations of one name are told apart, by customer or by chatId", async () => {
  const customers = [await newCustomer(), await newCustomer(), await newCustomer()];
  const [contextId, chatIds] = ['a "shared"\0 이름', [] as string[]];
  for (const { agent } of customers) chatIds.push(textOf(await agent.send('hi', { contextId })));
  expect(await erase(desk, { conversation: contextId })).toMatchObject({
    status: 409,
    message: expect.stringMatching(/^3 conversations .* Name the customer too/),
  });
  const countsLeft = async () =>
    Promise.all(customers.map(async ({ customer }) => (await search(everywhere, { customer })).tasks.length));
  await erase(desk, { conversation: contextId, customer: customers[0].customer });
  expect(await countsLeft()).toEqual([0, 3, 3]);
  await erase(desk, { conversation: chatIds[1] });
  expect(await countsLeft()).toEqual([0, 0, 3]);
  await erase(desk, { conversation: contextId });
  expect(await countsLeft()).toEqual([0, 0, 0]);
});

test("erasing a caller reaches all its customers, and with a customer only that one's tasks", async () => {
  const backend = await moim.agent(front.workflowId, { caller: 'backend' });
  const [first, second, marker] = [await newCustomer(), await newCustomer(), randomUUID()];
  for (const { token } of [first, second, await newCustomer()]) await backend.forCustomer(token).send(marker);
  const direct = await first.agent.send('direct');
  expect((await erase(desk, { caller: 'backend', customer: first.customer })).total.tasks).toBe(3);
  expect((await erase(desk, { caller: 'backend' })).total).toMatchObject({ tasks: 6, userMemories: 4 });
  expect(await moim.placesOf(marker)).toEqual([]);
  expect((await search(desk, { customer: first.customer })).tasks).toMatchObject([{ id: direct.id }]);
});

test('an issuer that has been removed is named by its URL', async () => {
  const gone = await Issuer.at(moim, 'gone');
  const agent = await moim.deploy(step(), { manifest: { tenant: 'desk', users: { issuers: ['gone'] } } });
  await agent.withToken(await gone.token('a')).send('mine');
  await moim.admin('DELETE', 'issuers/gone');
  expect((await erase(desk, { customer: { issuer: 'gone', subject: 'a' } })).message).toBe(
    'There is no issuer named gone.',
  );
  expect((await erase(desk, { customer: { issuer: gone.url, subject: 'a' } })).total.tasks).toBe(1);
});

test('half a customer, or a customer beside a task, is refused', async () => {
  const customer = { issuer: 'bank', subject: 'a' };
  expect((await erase(desk, { customer, task: randomUUID() })).message).toContain('Name a task, or else');
  expect(await erase(desk, { customer: { ...customer, subject: '' } })).toMatchObject({
    field: 'customer.subject',
  });
  expect(JSON.stringify(await moim.cli(['erase', '--customer', 'a', '--caller', 'x', '--yes']))).toContain(
    'both --customer',
  );
});
