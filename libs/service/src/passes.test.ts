import { Passes } from './passes';
import type { ServiceSettings } from './settings';

const withKeys = (current: string, previous?: string) =>
  new Passes({ MOIM_SERVICE_KEY: current, MOIM_PREVIOUS_SERVICE_KEY: previous } as ServiceSettings);

const turn = { taskId: 'task', depth: 1, chain: ['a/창구', 'b/c'], hasCustomer: true };

test("a running turn's pass outlasts a rotation of the service key, and a member's does not", () => {
  const [before, after] = [withKeys('old'), withKeys('new', 'old')];
  expect(after.readTurn(before.issueForTurn(turn, 60_000))).toMatchObject(turn);
  expect(after.read('member', before.issue('member', 'kim', 60_000))).toBeUndefined();
});

test("a customer's pass that does not count is a fault, unless it is another installation's for its external agent", () => {
  const [own, other] = [withKeys('own'), withKeys('other')];
  const external = { ...turn, isExternal: true };
  const passes = [
    own.issueForTurn(external, -1),
    other.issueForTurn(turn, 60_000),
    other.issueForTurn(external, 60_000),
    other.issueForTurn({ ...turn, hasCustomer: false }, 60_000),
  ];
  expect(passes.map((pass) => own.readTurn(pass))).toEqual(Array(4).fill(undefined));
  expect(passes.map((pass) => own.faultOfCustomerPass(pass))).toEqual([
    'expired',
    'unverifiable',
    undefined,
    undefined,
  ]);
});
