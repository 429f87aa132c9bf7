/** They share PostgreSQL's connections with everything else that admin-api does. */
const TENANTS_AT_ONCE = 4;

/** Of the namespaces that are due, those that may be read now. The operator's has no tenant, and waits for none. */
export function chooseTurns<Due extends { tenant?: string; dueAt: number }>(
  due: Due[],
  running: { tenant?: string }[],
): Due[] {
  const busy = new Set(running.flatMap(({ tenant }) => tenant ?? []));
  const chosen: Due[] = [];
  for (const each of due.toSorted((a, b) => a.dueAt - b.dueAt)) {
    if (each.tenant !== undefined) {
      if (busy.has(each.tenant) || busy.size >= TENANTS_AT_ONCE) continue;
      busy.add(each.tenant);
    }
    chosen.push(each);
  }
  return chosen;
}
