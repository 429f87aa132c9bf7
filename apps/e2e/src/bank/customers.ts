/** The bank with signed-in customers. It shares the platform of `bank.test.ts`. */
import { readFileSync } from 'node:fs';
import { type Agent, Issuer, type Platform, stateOf, textOf, until } from '@moim/testing';
import { refusalOf } from '../customers/who';

export function describeCustomers(moim: Platform, bank: Record<string, Agent>): void {
  let issuer: Issuer;
  let refusalBeforeRegistration: string;
  let manager: string;

  beforeAll(async () => {
    const unregistered = await Issuer.start();
    refusalBeforeRegistration = await refusalOf(bank.master.withToken(await unregistered.token('a')));
    [issuer, manager] = await Promise.all([Issuer.at(moim, 'demo'), moim.member('manager')]);
    await moim.admin('PUT', 'members/manager/groups', { groups: ['bank-managers'] });
    await until(async () => (await refusalOf(await signedIn('a'))) === '200');
  });

  const signedIn = async (subject: string, agent = bank.master) =>
    agent.withToken(await issuer.token(subject));
  const balanceOf = async (customer: Agent, account = 'checking') =>
    /[\d,]+/.exec(textOf(await customer.send(`My ${account} account balance`)))[0];
  const transfer = async (customer: Agent, order: string) =>
    customer.send('yes', { taskId: (await customer.send(order)).id });

  test('the bank trusts no issuer by itself', () => {
    expect(refusalBeforeRegistration).toMatch(/^401 .*issuer/);
  });

  test("a transfer changes its customer's balance in every conversation, and nobody else's", async () => {
    const [payer, other] = await Promise.all([signedIn('payer'), signedIn('other')]);
    expect(stateOf(await transfer(payer, 'Send 8001 won to Mom'))).toBe('completed');
    const throughBackend = bank.master.forCustomer(payer.token);
    expect(stateOf(await transfer(throughBackend, '8002원 보내줘'))).toBe('completed');
    const atBalanceAgent = await signedIn('payer', bank.balance);
    const balances = [payer, throughBackend, atBalanceAgent, other, bank.master].map((each) =>
      balanceOf(each),
    );
    expect(await Promise.all([...balances, balanceOf(payer, 'savings')])).toEqual([
      ...['1,233,997', '1,233,997', '1,233,997'],
      ...['1,250,000', '1,250,000'],
      '8,408,002',
    ]);
  });

  test('of two transfers at once from two conversations, only one is paid if the money is enough for one', async () => {
    const customer = await signedIn('hasty');
    const tasks = await Promise.all([1, 2].map(() => transfer(customer, 'Send 700001 won to Mom')));
    expect(tasks.map(stateOf).sort()).toEqual(['completed', 'failed']);
    expect(await balanceOf(customer)).toBe('549,999');
  });

  test('a token alone opens neither the ledger nor the transfer agent', async () => {
    for (const agent of [bank.ledger, bank.transfer, bank.advice])
      expect(await refusalOf(await signedIn('greedy', agent))).toMatch(/^401 .*in place of an Auth Key/);
  });

  test("the balance agent's grant for the transfer agent only reads", async () => {
    const asBalanceAgent = await moim.agent(bank.transfer.workflowId, { caller: 'reader' });
    await moim.sql(`update auth_keys set caller = 'workflow:team-a/balance' where caller = 'key:reader'`);
    const task = await asBalanceAgent.send('Send 8005 won to Mom');
    expect([stateOf(task), task.artifacts[0].parts]).toMatchObject([
      'completed',
      [{ data: { checking: 1_250_000, savings: 8_400_000 } }],
    ]);
  });

  test("a key for the ledger does not reach a customer's books, whatever it names", async () => {
    const customer = await signedIn('target');
    await transfer(customer, 'Send 8003 won to Mom');
    const parts = [{ data: { post: { key: 'k', account: 'checking', won: -8004 } } }];
    const fields = { parts, contextId: 'books', metadata: { user: { subject: 'target' } } };
    for (const caller of [bank.ledger, bank.ledger.forCustomer(await issuer.token('other'))])
      expect(stateOf(await caller.send('', fields))).toBe('completed');
    expect(await balanceOf(customer)).toBe('1,241,997');
  });

  test.each([
    ['approve', 'completed', 'Transfer completed: 1,000,000 won to Mom.', '250,000'],
    ['refuse', 'rejected', 'The bank has not approved this transfer. No money has moved.', '1,250,000'],
  ])('a large transfer waits until the manager decides to %s it', async (decision, state, text, balance) => {
    const customer = await signedIn(decision);
    const waiting = await transfer(customer, 'Send 1000000 won to Mom');
    expect(stateOf(waiting)).toBe('auth-required');
    await expect(customer.send('yes', { taskId: waiting.id })).rejects.toThrow(/approv/);
    expect(await balanceOf(customer)).toBe('1,250,000');

    const asManager = moim.as(manager);
    const [{ id }] = (await asManager('GET', 'approvals')).approvals;
    const { details, digest } = await asManager('GET', `approvals/${id}`);
    expect(details).toMatch(new RegExp(`"${decision}"[^]*1000000[^]*"Mom"`));
    await asManager('POST', `approvals/${id}/decisions`, { decision, digest });
    await until(async () => stateOf(await customer.get(waiting.id)) === state);
    expect([textOf(await customer.get(waiting.id)), await balanceOf(customer)]).toEqual([text, balance]);
  });

  test("the example's page can read the default card at its usual address, and has the tested packages", async () => {
    const origin = 'http://127.0.0.1:8100';
    const card = await fetch(`${moim.run.gatewayUrls[0]}/.well-known/agent-card.json`, {
      headers: { origin },
    });
    expect(card.headers.get('access-control-allow-origin')).toBe(origin);
    const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
    expect(read('package.json').devDependencies).toMatchObject(
      read('examples/bank/page/package.json').dependencies,
    );
  });
}
