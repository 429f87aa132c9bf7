/** Keeps the searches for a workflow's turns from walking past those that have ended. */
import { type Database, statement } from '@moim/database';
import { Routine, WorkflowRoutines } from '@moim/service';
import { sql } from 'kysely';

const CLAIMS_BETWEEN_FLOORS = 256;
const CLAIMS_BETWEEN_VACUUMS = 4000;
/** While a snapshot is held, a vacuum frees nothing and takes ever longer. The next then waits this many times as long. */
const REST_AFTER_VACUUM = 30;

const RAISE_FLOOR = statement<{ workflowId: number }>(
  'raise the floor of turns',
  /* sql */ `select raise_floor($workflowId)`,
);

export async function raiseFloor(database: Database, workflowId: number): Promise<void> {
  await database.run(RAISE_FLOOR, { workflowId });
}

export class TurnUpkeep {
  private readonly raising = new WorkflowRoutines('raising the floor of turns', (workflowId) =>
    raiseFloor(this.database, workflowId),
  );
  private readonly vacuuming = new Routine('vacuuming turns', () => this.vacuum());
  /** By workflow. */
  private readonly claimsSinceFloor = new Map<number, number>();
  private claimsSinceVacuum = 0;
  private restsUntil = 0;

  constructor(private readonly database: Database) {}

  afterClaims(workflowId: number, claims: number): void {
    const sinceFloor = (this.claimsSinceFloor.get(workflowId) ?? 0) + claims;
    this.claimsSinceFloor.set(workflowId, sinceFloor % CLAIMS_BETWEEN_FLOORS);
    if (sinceFloor >= CLAIMS_BETWEEN_FLOORS) this.raising.request(workflowId);

    this.claimsSinceVacuum += claims;
    const isResting = this.vacuuming.isRunning || performance.now() < this.restsUntil;
    if (this.claimsSinceVacuum < CLAIMS_BETWEEN_VACUUMS || isResting) return;
    this.claimsSinceVacuum = 0;
    this.vacuuming.request();
  }

  /** Autovacuum comes only once a minute, and the table would be mostly ended turns by then. */
  private async vacuum(): Promise<void> {
    const startedAt = performance.now();
    await sql`vacuum (skip_locked, index_cleanup on, process_toast off) turns`.execute(this.database.queries);
    this.restsUntil = performance.now() + REST_AFTER_VACUUM * (performance.now() - startedAt);
  }
}
