/** Telemetry knows a customer only by a pseudonym. */
import { Issuer, python, stateOf, until } from '@moim/testing';
import { newTrace, Scrape } from '../backend';
import { backend, moim } from './platform';
import { named, PSEUDONYM } from './trees';

const [SUBJECT, CLAIM] = ['Subject4417', 'Claim9023'];

/** Tries to get both into a span, and into the platform's log. */
const CARELESS = python`
  import moim

  def run(data):
      user = data["a2a"]["userMemory"]["user"] = data["a2a"]["user"]
      with moim.tool(user["subject"]), moim.tool(user["claims"]["tier"]):
          raise ValueError(user)
`;

test('no subject or claim is in a span, a metric or a log of the platform, and a search gives the pseudonym', async () => {
  const bank = await Issuer.at(moim);
  const agent = await moim.deploy(CARELESS, { manifest: { users: { issuers: ['bank'], claims: ['tier'] } } });
  const [trace, claims] = [newTrace(), { tier: CLAIM }];
  const token = await bank.token(SUBJECT, claims);
  const task = await agent.withToken(token).send('hi', {}, trace);
  expect([stateOf(task), JSON.stringify(task.status)]).toEqual(['failed', expect.stringContaining(CLAIM)]);
  for (const fault of [{ exp: 1 }, { aud: CLAIM }, { iss: `https://${CLAIM}.example` }])
    expect(
      (await agent.forCustomer(await bank.token(SUBJECT, { ...claims, ...fault })).rpc('ListTasks', {}))
        .status,
    ).toBe(401);

  const customer = { issuer: 'bank', subject: SUBJECT };
  const { pseudonym } = await moim.admin('POST', 'tasks/of-customer', { customer });
  await moim.admin('POST', 'erasures/preview', { customer });
  const sent = await until(() => named(backend.of(trace), 'SendMessage')[0]);
  expect([pseudonym, sent.attributes['moim.customer.id']]).toEqual([PSEUDONYM, pseudonym]);

  await until(async () =>
    (await moim.admin('GET', `tasks/${task.id}/timeline`)).spans.some(({ name }) => name === 'execute_tool'),
  );
  const metrics = () =>
    backend.bodies.filter((body) => body.includes('a2a.server.operation.duration')).length;
  const before = metrics();
  await until(() => metrics() > before);
  const [{ id }] = await moim.sql('select customer_id as id from tasks where id = $1', [task.id]);
  const stored = JSON.stringify([
    await moim.sql('select * from spans'),
    await moim.sql('select * from audit_log'),
  ]);
  for (const text of [backend.bodies.join(), (await Scrape.of(moim)).text, moim.logs, stored])
    expect(
      text.match(new RegExp(`.{0,80}(${SUBJECT}|${CLAIM}|${id}|${token.split('.')[1]})`, 'i')),
    ).toBeNull();
});
