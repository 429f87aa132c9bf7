import type { Claim } from '@moim/registry';
import { Absences } from './absences';
import { Bindings } from './bindings';

const tenant = (name: string, spec: object) => ({
  apiVersion: 'moim.dev/v1alpha1',
  kind: 'Tenant',
  metadata: { name },
  spec,
});
const claim = (fields: Partial<Claim>) => ({ kind: 'Workflow', tenant: 'a', name: 'w', ...fields }) as Claim;

test("a namespace that two tenants name, Moim's own, and one of a refused Tenant are bound to none", () => {
  const resources = [
    tenant('a', { namespaces: ['own', 'both'] }),
    tenant('b', { namespaces: ['both'] }),
    tenant('c', { namespaces: ['moim'] }),
    tenant('refused', { namespaces: ['own', 'other'] }),
  ];
  const { tenants, faults } = new Bindings('moim', resources, new Set(['a', 'b', 'c']));
  expect([[...tenants], [...faults.keys()]]).toEqual([[['own', 'a']], ['a', 'b', 'c']]);
});

test('a namespace loses its claims when its Tenant drops it or is pruned, and not by an invalid edit', () => {
  const resources = [tenant('a', { namespaces: ['own'] }), tenant('invalid', { quotas: { cpu: 'much' } })];
  const bindings = new Bindings('moim', resources, new Set(['a', 'invalid']));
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
