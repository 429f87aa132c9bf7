/** The schedules that serve. Each has the time of its next tick, and a worker locks its row while it makes that tick's task. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { ticksAfter, type Timetable } from './cron';

export interface Schedule extends Timetable {
  name: string;
  text: string;
}

export interface ServingSchedule extends Schedule {
  workflowId: number;
  nextAt: Date;
  lastTaskId: string | null;
}

const COLUMNS = sql`workflow_id as "workflowId", name, cron, timezone, text, next_at as "nextAt", last_task_id as "lastTaskId"`;

async function readClock(executor: Executor): Promise<Date> {
  const { rows } = await sql<{ now: Date }>`select now()`.execute(executor);
  return rows[0]?.now ?? new Date();
}

/** One whose times are unchanged keeps its next tick, so a deploy neither loses a tick nor repeats one. */
export async function publishSchedules(
  transaction: Executor,
  workflowId: number,
  schedules: Schedule[],
): Promise<void> {
  const names = schedules.map(({ name }) => name);
  await sql`delete from schedules where workflow_id = ${workflowId} and name <> all(${names}::text[])`.execute(
    transaction,
  );
  for (const schedule of schedules) {
    const { name, cron, timezone, text } = schedule;
    const [nextAt] = ticksAfter(schedule, await readClock(transaction), 1);
    await sql`
      insert into schedules values (${workflowId}, ${name}, ${cron}, ${timezone}, ${text}, ${nextAt})
      on conflict (workflow_id, name) do update
      set cron = excluded.cron, timezone = excluded.timezone, text = excluded.text,
          next_at = case when (schedules.cron, schedules.timezone) = (excluded.cron, excluded.timezone)
            then schedules.next_at else excluded.next_at end`.execute(transaction);
  }
}

export async function listSchedules(executor: Executor, workflowId: number): Promise<ServingSchedule[]> {
  const { rows } =
    await sql<ServingSchedule>`select ${COLUMNS} from schedules where workflow_id = ${workflowId} order by name`.execute(
      executor,
    );
  return rows;
}

export async function listDueSchedules(executor: Executor): Promise<ServingSchedule[]> {
  const { rows } =
    await sql<ServingSchedule>`select ${COLUMNS} from schedules where next_at <= now() order by next_at`.execute(
      executor,
    );
  return rows;
}

/** Undefined if it is no longer due, or another worker has it. */
export async function lockDueSchedule(transaction: Executor, { workflowId, name }: ServingSchedule) {
  const { rows } = await sql<ServingSchedule>`
    select ${COLUMNS} from schedules where workflow_id = ${workflowId} and name = ${name} and next_at <= now()
    for update skip locked`.execute(transaction);
  return rows[0];
}

/** The next tick is counted from the present, so all ticks that were missed make one task. */
export async function advanceSchedule(
  transaction: Executor,
  schedule: ServingSchedule,
  lastTaskId: string | null,
): Promise<void> {
  const [nextAt] = ticksAfter(schedule, await readClock(transaction), 1);
  await sql`
    update schedules set next_at = ${nextAt}, last_task_id = ${lastTaskId}
    where workflow_id = ${schedule.workflowId} and name = ${schedule.name}`.execute(transaction);
}
