/** PostgreSQL 16 has another planner than the one that `plans.test.ts` asks. */
import { Database, listStatements, migrate } from '@moim/database';
import '@moim/tasks';
import { Postgres } from './postgres';

let postgres: Postgres;

beforeAll(async () => {
  postgres = await Postgres.start();
  await migrate(postgres.url);
});

const addTasks = (count: number) => `
  insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, bytes, state)
  select gen_random_uuid(), 1, n % 20, 'key:a', gen_random_uuid(), '""', '1.0', 1, 'completed' from generate_series(1, ${count}) n`;

const nodesOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(nodesOf)];

/** The statements of every turn that read all of `tasks`, or all of one of its indexes. */
async function findScans(pattern: RegExp, edit = (text: string) => text): Promise<string[]> {
  const database = new Database(postgres.url, 1, () => undefined);
  const statements = listStatements().filter(({ name }) => pattern.test(name));
  expect(statements.length).toBeGreaterThan(1);
  const scanning = [];
  for (const { name, text } of statements) {
    const explain = { name: '', text: `explain (generic_plan, format json) ${edit(text)}`, parameters: [] };
    const [row] = await database.run<object, any>(explain, {});
    const scans = nodesOf(row['QUERY PLAN'][0].Plan).filter(
      (node) => node['Relation Name'] === 'tasks' && node['Node Type'].includes('Scan'),
    );
    const isByKey = ({ 'Index Name': index, 'Index Cond': condition = '' }) =>
      index === 'tasks_pkey' ? condition : /\((conversation_id|workflow_id|parent_task_id) =/.test(condition);
    if (!scans.every(isByKey)) scanning.push(name);
  }
  await database.close();
  return scanning;
}

test('tasks are found by their key, from the first one on', async () => {
  const hot = /^(accept|claim|commit|end|read (task|turn inputs))/;
  expect(await findScans(hot)).toEqual([]);
  expect(await findScans(hot, (text) => text.replaceAll('/* on 16:', '/*'))).toContain('commit turns');

  await postgres.sql('analyze');
  expect(await findScans(/^claim turns/)).toEqual([]);
  for (const count of [60, 5000]) {
    await postgres.sql(`${addTasks(count)}; analyze tasks`);
    expect({ count, scanning: await findScans(hot) }).toEqual({ count, scanning: [] });
  }
});
