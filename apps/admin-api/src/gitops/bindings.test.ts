import type { Claim } from '@moim/registry';
import { Absences } from './absences';
import { Bindings } from './bindings';
import { chooseTurns } from './turns';

const tenant = (name: string, spec: object) => ({
  content: { apiVersion: 'moim.dev/v1alpha1', kind: 'Tenant', metadata: { name }, spec },
  refused: false,
});
const claim = (fields: Partial<Claim>) => ({ kind: 'Workflow', tenant: 'a', name: 'w', ...fields }) as Claim;

test("a namespace that two tenants name, Moim's own, and one of a refused Tenant are bound to none", () => {
  const resources = [
    tenant('a', { namespaces: ['own', 'both'] }),
    tenant('b', { namespaces: ['both'] }),
    tenant('c', { namespaces: ['moim'] }),
    tenant('refused', { namespaces: ['own', 'other'] }),
  ];
  const { tenants, faults } = new Bindings('moim', resources, new Set(['a', 'b', 'c']), new Map());
  expect([[...tenants], [...faults.keys()]]).toEqual([[['own', 'a']], ['a', 'b', 'c']]);
});

test('a namespace loses its claims when its Tenant drops it or is pruned, and not by an invalid edit', () => {
  const resources = [tenant('a', { namespaces: ['own'] }), tenant('invalid', { quotas: { cpu: 'much' } })];
  const bindings = new Bindings('moim', resources, new Set(['a', 'invalid']), new Map());
  const claims = [
    ['a', 'namespace:own'],
    ['a', 'namespace:dropped'],
    ['pruned', 'namespace:own'],
    ['invalid', 'namespace:own'],
    ['pruned', 'cli'],
  ];
  expect(claims.map(([tenant, source]) => bindings.isOrphaned(claim({ tenant, source })))).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
});

test('a suspended or refused Tenant keeps its namespaces and takes no other, and those of an invalid one rest', () => {
  const resources = [
    tenant('held', { suspend: true, namespaces: ['held-old', 'held-new', 'twice-old'] }),
    { ...tenant('twice', { namespaces: ['twice-old'] }), refused: true },
    { ...tenant('twin', { name: 'twice', namespaces: ['twice-new'] }), refused: true },
    tenant('invalid', { namespaces: 'invalid-old' }),
  ];
  const names = ['held', 'twice', 'invalid'];
  const before = new Map([...names, 'pruned'].map((name) => [`${name}-old`, name]));
  const { tenants, lasting } = new Bindings('moim', resources, new Set(names), before);
  expect([...tenants.keys()]).toEqual(['held-old', 'twice-old']);
  expect([...lasting.keys()]).toEqual(['invalid-old', 'held-old', 'twice-old']);
});

test("a tenant has one reading at a time, and the operator's namespace waits for none", () => {
  const due = ['slow', 'a', 'a', 'b', 'c', 'd', undefined].map((tenant, dueAt) => ({ tenant, dueAt }));
  const chosen = chooseTurns(due.toReversed(), [{ tenant: 'slow' }]);
  expect(chosen.map(({ dueAt }) => dueAt)).toEqual([1, 3, 4, 6]);
});

test('access is pruned at the second reading that misses it, an agent after the delay, and a failed reading starts again', () => {
  const absences = new Absences(100);
  const read = (now: number) => {
    absences.beginReading();
    return [absences.isDue(claim({ kind: 'Grant' }), now), absences.isDue(claim({}), now)];
  };
  expect([read(0), read(50), read(100)]).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  absences.beginReading();
  expect(read(500)).toEqual([false, false]);
});
