import { createHmac, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type ServiceSettings, SETTINGS } from './settings';

/**
 * `member`: admin-api vouches for a signed-in member. `turn`: a call comes from that task's running turn.
 * `customer`: the same, from a turn that serves a customer.
 * `device`: a browser or CLI has given a member's password before. `blob`: a sandbox may read that blob.
 * `environment`: a sandbox may store what it builds. `file`: an external agent may read a file of that task.
 */
type Purpose = 'member' | 'turn' | 'customer' | 'device' | 'blob' | 'environment' | 'file';

export interface TurnPass {
  taskId: string;
  /** How many agents' calls lie between an outside caller and this turn. */
  depth: number;
  /** The workflows that the request has come through, as `tenant/name`, ending with this turn's own. */
  chain: string[];
  /** The customer whom the turn serves. Its task has the rest of what is known about them. */
  customerId?: string;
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

  issueForTurn(pass: TurnPass, lifetimeMs: number): string {
    const { taskId, depth, traceId = '', isExternal, chain, customerId } = pass;
    // A gateway of the release before reads the first three. No workflow's name has a space or a comma.
    const fields = [taskId, depth, traceId, isExternal ? 'external' : '', chain.join(), customerId];
    return this.issue(customerId ? 'customer' : 'turn', fields.join(' '), lifetimeMs);
  }

  readTurn(pass: string): TurnPass | undefined {
    const subject = this.read(this.isForCustomer(pass) ? 'customer' : 'turn', pass);
    const [taskId, depth = 0, traceId, holder, chain, customerId] = subject?.split(' ') ?? [];
    if (taskId === undefined) return undefined;
    return {
      taskId,
      depth: Number(depth),
      traceId,
      isExternal: holder === 'external',
      chain: chain ? chain.split(',') : [],
      customerId: customerId === '' ? undefined : customerId,
    };
  }

  /** By its own word, which may be forged. */
  isForCustomer(pass: string): boolean {
    return pass.startsWith('customer.');
  }

  /** Stands for an id that someone else chose. It means nothing outside this installation. */
  pseudonym(id: string): string {
    return this.sign(`pseudonym.${id}`).slice(0, 22);
  }

  private sign(claim: string): string {
    return createHmac('sha256', this.settings.MOIM_SERVICE_KEY).update(claim).digest('base64url');
  }
}
