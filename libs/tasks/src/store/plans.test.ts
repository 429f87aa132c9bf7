/**
 * The plans of the prepared statements. A connection keeps its first plan, whatever the tables held when it was made.
 * So each statement is explained on empty tables and on full ones.
 */
import { randomUUID } from 'node:crypto';
import { Database, listStatements, migrate, NO_FLATTENING } from '@moim/database';
import { useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import '../index';

const moim = useSharedPlatform();

/** Tasks of 20 workflows. Every third is a sub-task, and one in ten has a turn. */
const addTasks = (count: number) => `
  insert into queues select n, 'a/' || n, gen_random_uuid(), false, '{}', 10, '1h' from generate_series(1, 20) n;
  insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, bytes, state, parent_task_id)
  select md5(n::text)::uuid, 1, 1 + n / 7 % 20, 'key:a', md5((n / 4)::text)::uuid, '""', '1.0', 1,
    case when n % 10 = 1 then 'working' else 'completed' end, case when n % 3 = 0 then md5((n - 1)::text)::uuid end
  from generate_series(1, ${count}) n;
  insert into task_events (task_id, seq, event, excerpt, message_key)
  select id, seq, '{}', case when seq = 1 then '{}'::json end, case when seq = 1 then id end
  from tasks, generate_series(1, 3) seq;
  insert into turns (task_id, workflow_id, request, fence)
  select id, workflow_id, '{}', case when id::text < '4' then nextval('fences') end from tasks where state = 'working';
  insert into conversations select distinct conversation_id, 1, '{}'::jsonb, 100 from tasks`;

const TABLES = {
  'never analysed': 'select',
  'analysed before the first task': `analyze; ${addTasks(1)}`,
  'analysed while full': `${addTasks(5000)}; analyze`,
  'analysed with no turn left': `${addTasks(3000)}; delete from turns; analyze`,
};
/** Only for the statements that run although there is no task. */
const EMPTY = 'analysed while empty';

const MEANT_TO_SCAN = {
  'find queues that need a worker': ['all of queues'],
  'record a heartbeat': ['all of workers'],
  // It is planned anew in each transaction, where a bitmap scan may combine two indexes.
  'erase tasks': ['all of later_parents'],
};

/** The statements that every turn runs, with the only indexes that they may search. */
const HOT = {
  'accept messages': ['holds_pkey', 'queues_pkey', 'runs_pkey', 'tasks_pkey', 'turns_waiting'],
  'claim turns': [
    'queues_pkey',
    'task_events_pkey',
    'tasks_conversation',
    'tasks_pkey',
    'turns_pkey',
    'turns_waiting',
  ],
  'read turn inputs': [
    'conversations_pkey',
    'task_events_history',
    'task_events_pkey',
    'task_snapshots_pkey',
    'tasks_conversation',
    'tasks_pkey',
    'turns_pkey',
  ],
  'renew leases': ['turns_pkey'],
  'commit turns': ['runs_pkey', 'tasks_pkey', 'turns_pkey', 'user_memories_pkey'],
  'read task': ['task_events_pkey', 'task_snapshots_pkey', 'tasks_pkey'],
  'read events': ['task_events_pkey'],
  'read last events': ['tasks_pkey'],
};

const databases = new Map<string, Database>();
/** By index: its first column. */
let firstColumns: Record<string, string>;
let hasSkipScans: boolean;

beforeAll(async () => {
  for (const [tables, setUp] of Object.entries({ ...TABLES, [EMPTY]: 'analyze' })) {
    const url = await moim.createDatabase(`test_${randomUUID().slice(0, 8)}`);
    await migrate(url);
    const database = new Database(url, 1, () => undefined);
    databases.set(tables, database);
    await sql.raw(setUp).execute(database.queries);
    const { rows } = await sql<any>`
      select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid, 1, true) as first from pg_index`.execute(
      database.queries,
    );
    firstColumns = Object.fromEntries(rows.map(({ name, first }) => [name, first]));
    const version = await sql<any>`show server_version_num`.execute(database.queries);
    hasSkipScans = version.rows[0].server_version_num >= 180_000;
  }
});
afterAll(() => Promise.all([...databases.values()].map((each) => each.close())));

const nodesOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(nodesOf)];

/** The index that a scan searches, or `all of <table>` if it reads a table or an index through. */
function pathOf({ 'Relation Name': table, 'Index Name': index, 'Index Cond': condition = '' }): string {
  const searches = (column: string) => new RegExp(`\\(${column} [=<>]`).test(condition);
  if (searches(firstColumns[index])) return index;
  // A skip scan searches once for each workflow. The planner takes it where it knows that to be as cheap as the key.
  return hasSkipScans && index === 'tasks_workflow' && searches('id') ? 'tasks_pkey' : `all of ${table}`;
}

async function pathsOf(tables: string, text: string): Promise<string[]> {
  // On the connections that run the statements, with their planner settings. Without a name it is not prepared.
  const explain = { name: '', text: `explain (generic_plan, format json) ${text}`, parameters: [] };
  const [row] = await databases.get(tables).run<object, any>(explain, {});
  const scans = nodesOf(row['QUERY PLAN'][0].Plan).filter(
    (node) => node['Relation Name'] && node['Node Type'].includes('Scan'),
  );
  return [...new Set(scans.map(pathOf))];
}

/** Each statement's wrong paths, as `<statement>: <path>`. */
async function faultsOf(tables: string, statements = listStatements()): Promise<string[]> {
  const faults = [];
  for (const { name, text } of statements) {
    const allowed = HOT[name.split(' +')[0]];
    const isWrong = (path: string) =>
      allowed ? !allowed.includes(path) : path.startsWith('all of') && !MEANT_TO_SCAN[name]?.includes(path);
    faults.push(...(await pathsOf(tables, text)).filter(isWrong).map((path) => `${name}: ${path}`));
  }
  return faults;
}

test('every statement that is named here exists', () => {
  expect(listStatements().map(({ name }) => name)).toEqual(
    expect.arrayContaining(Object.keys({ ...HOT, ...MEANT_TO_SCAN })),
  );
});

test.each(Object.keys(TABLES))(
  'on tables that were %s, every statement finds its rows through the right index',
  async (tables) => {
    expect(await faultsOf(tables)).toEqual([]);
  },
);

test('a claim that is planned before there is any task does so too', async () => {
  const claims = listStatements().filter(({ name }) => name.startsWith('claim turns'));
  expect([claims.length, await faultsOf(EMPTY, claims)]).toEqual([2, []]);
});

test.each([
  ['NO_FLATTENING', 'read turn inputs', (text) => text.replaceAll(NO_FLATTENING, '')],
  ['unindexed', 'commit turns', (text) => text.replaceAll('coalesce(fence, 0)', 'fence')],
  ['anyOf', 'commit turns +endings', (text) => text.replaceAll('= any(array(', 'in ((')],
  ['the order in taskWithId', 'claim turns +choice', (text) => text.replaceAll(']) order by id', '])')],
])('without %s, the statement "%s" is found to scan', async (_, name, strip) => {
  const statement = listStatements().find((each) => each.name === name);
  const stripped = [{ ...statement, text: strip(statement.text) }];
  const newFaults = [];
  for (const tables of databases.keys()) {
    const known = await faultsOf(tables, [statement]);
    newFaults.push(...(await faultsOf(tables, stripped)).filter((fault) => !known.includes(fault)));
  }
  expect(newFaults).toContainEqual(expect.stringContaining('all of'));
});
