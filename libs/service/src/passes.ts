import { createHmac, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type ServiceSettings, SETTINGS } from './settings';

/**
 * `member`: admin-api vouches for a signed-in member. `turn`: a call comes from that task's running turn.
 * `device`: a browser or CLI has given a member's password before. `blob`: a sandbox may read that blob.
 * `environment`: a sandbox may store what it builds. `file`: an external agent may read a file of that task.
 */
type Purpose = 'member' | 'turn' | 'device' | 'blob' | 'environment' | 'file';

export interface TurnPass {
  taskId: string;
  /** How many agents' calls lie between an outside caller and this turn. */
  depth: number;
  /** The trace in which Moim records the turn's calls. It does not for an external agent's. */
  traceId?: string;
  /** An external agent holds it. That makes its calls sub-tasks, and gives it no right to the task's files. */
  isExternal?: boolean;
}

export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Short-lived statements that one service signs and another checks, with no look-up between them. */
@Injectable()
export class Passes {
  constructor(@Inject(SETTINGS) private readonly settings: ServiceSettings) {}

  issue(purpose: Purpose, subject: string, lifetimeMs: number): string {
    const claim = `${purpose}.${Buffer.from(subject).toString('base64url')}.${Date.now() + lifetimeMs}`;
    return `${claim}.${this.sign(claim)}`;
  }

  /** The subject of a pass that is genuine, unexpired and for this purpose. */
  read(purpose: Purpose, pass: string): string | undefined {
    if (!pass.startsWith(`${purpose}.`)) return undefined;
    const [, subject = '', expiry = '', signature = ''] = pass.split('.');
    const genuine = isSameSecret(signature, this.sign(`${purpose}.${subject}.${expiry}`));
    return genuine && Number(expiry) > Date.now() ? Buffer.from(subject, 'base64url').toString() : undefined;
  }

  issueForTurn({ taskId, depth, traceId = '', isExternal }: TurnPass, lifetimeMs: number): string {
    return this.issue('turn', `${taskId} ${depth} ${traceId}${isExternal ? ' external' : ''}`, lifetimeMs);
  }

  readTurn(pass: string): TurnPass | undefined {
    const [taskId, depth = 0, traceId, holder] = this.read('turn', pass)?.split(' ') ?? [];
    return taskId === undefined
      ? undefined
      : { taskId, depth: Number(depth), traceId, isExternal: holder === 'external' };
  }

  /** Stands for an id that someone else chose. It means nothing outside this installation. */
  pseudonym(id: string): string {
    return this.sign(`pseudonym.${id}`).slice(0, 22);
  }

  private sign(claim: string): string {
    return createHmac('sha256', this.settings.MOIM_SERVICE_KEY).update(claim).digest('base64url');
  }
}
