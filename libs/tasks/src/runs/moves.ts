import { Database, type Executor } from '@moim/database';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { readStoredRuns } from '../store/run-input';
import { readTrialInputs, type TurnInput } from '../store/turn-input';
import { IS_LEASED, IS_UNWINDING, NEXT_FENCE } from '../store/turn-phases';

/** One try of a run's journal on another revision. */
export interface Trial {
  taskId: string;
  revision: number;
  /** It only tells this try from the turns in the same sandbox. */
  fence: number;
  /** The journal's last event. The verdict holds only for the journal up to there. */
  position: number;
  hasFailed: boolean;
  now: number;
}

export interface OpenRuns {
  revisions: { revision: number; runs: number }[];
  moving: number;
  refused: { taskId: string; revision: number; problem: string }[];
}

const MOST_TRIALS = 16;
const MOST_REFUSALS_LISTED = 100;

const lastPositionOf = (taskId: string) =>
  `(select max(position)::float8 from journal where journal.task_id = ${taskId})`;

/** Takes durable runs to another revision: a member asks for it, and a worker tries each run there first. */
@Injectable()
export class Moves {
  constructor(private readonly database: Database) {}

  /** Without `taskIds`, for all of the workflow's runs that are on another revision. Returns how many there are. */
  async request(
    transaction: Executor,
    workflowId: number,
    revision: number,
    taskIds?: string[],
  ): Promise<number> {
    const { numAffectedRows = 0 } = await sql`
      update runs set move_to = ${revision}, move_due_at = now(), move_problem = null
      where workflow_id = ${workflowId} and revision <> ${revision}
        ${taskIds ? sql`and task_id = any(${taskIds}::uuid[])` : sql``}`.execute(transaction);
    return Number(numAffectedRows);
  }

  async survey(workflowId: number): Promise<OpenRuns> {
    const { queries } = this.database;
    const own = sql`runs where workflow_id = ${workflowId}`;
    const counts = await sql<{ revision: number; runs: number; moving: number }>`
      select revision, count(*)::int as runs, count(move_to)::int as moving from ${own} group by revision order by revision`.execute(
      queries,
    );
    const refused = await sql<OpenRuns['refused'][number]>`
      select task_id as "taskId", revision, move_problem as problem from ${own} and move_problem is not null
      order by task_id limit ${MOST_REFUSALS_LISTED}`.execute(queries);
    return {
      revisions: counts.rows.map(({ revision, runs }) => ({ revision, runs })),
      moving: counts.rows.reduce((sum, { moving }) => sum + moving, 0),
      refused: refused.rows,
    };
  }

  /** No other worker tries them for `forMs`. */
  async takeTrials(workflowId: number, forMs: number): Promise<Trial[]> {
    const { rows } = await sql<Trial>`
      update runs set move_due_at = now() + ${forMs} * interval '1 millisecond'
      where task_id = any(array(
        select task_id from runs where workflow_id = ${workflowId} and move_due_at <= now()
        order by move_due_at limit ${MOST_TRIALS} for no key update skip locked))
      returning task_id as "taskId", move_to as revision, ${sql.raw(NEXT_FENCE)}::float8 as fence,
        ${sql.raw(lastPositionOf('runs.task_id'))} as position, date_part('epoch', now()) * 1000 as now,
        exists (select from turns where task_id = runs.task_id and ${sql.raw(IS_UNWINDING)}) as "hasFailed"`.execute(
      this.database.queries,
    );
    return rows;
  }

  /** Undefined if the run has ended. */
  async inputOf(trial: Trial): Promise<TurnInput | undefined> {
    const [input] = await readTrialInputs(this.database, [trial]);
    const run = (await readStoredRuns(this.database, [trial.taskId])).get(trial.taskId);
    return input && run && { ...input, run };
  }

  async refuse({ taskId, revision }: Trial, problem: string): Promise<void> {
    await sql`
      update runs set move_to = null, move_due_at = null, move_problem = ${problem}
      where task_id = ${taskId} and move_to = ${revision}`.execute(this.database.queries);
  }

  async retry({ taskId }: Trial): Promise<void> {
    await sql`update runs set move_due_at = now() + interval '1 second' where task_id = ${taskId} and move_to is not null`.execute(
      this.database.queries,
    );
  }

  /** False if the run is running or held, or has got further since the trial began. */
  complete({ taskId, revision, position }: Trial): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      await sql`select from turns where task_id = ${taskId} for update`.execute(transaction);
      await sql`select from tasks where id = ${taskId} for no key update`.execute(transaction);
      const { rows } = await sql`
        with moved as (
          update runs set revision = move_to, move_to = null, move_due_at = null
          where task_id = ${taskId} and move_to = ${revision} and ${sql.raw(lastPositionOf('runs.task_id'))} = ${position}
            and not exists (select from turns where task_id = ${taskId} and ${sql.raw(IS_LEASED)})
            and not exists (select from held_turns where task_id = ${taskId})
          returning task_id
        ), routed as (
          update turns set run_revision = ${revision} where task_id = (select task_id from moved)
        )
        select from moved`.execute(transaction);
      return rows.length > 0;
    });
  }
}
