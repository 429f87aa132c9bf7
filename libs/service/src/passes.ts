import { createHmac, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type ServiceSettings, SETTINGS } from './settings';

/**
 * `member`: admin-api vouches for a signed-in member. `turn`: a call comes from that task's running turn.
 * `customer`: the same, from a turn that serves a customer.
 * `device`: a browser or CLI has given a member's password before. `blob`: a sandbox may read that blob.
 * `environment`: a sandbox may store what it builds. `file`: an external agent may read a file of that task.
 * `state`: a hosted agent may read the state of that task's conversation.
 */
type Purpose = 'member' | 'turn' | 'customer' | 'device' | 'blob' | 'environment' | 'file' | 'state';

export interface TurnPass {
  taskId: string;
  /** How many agents' calls lie between an outside caller and this turn. */
  depth: number;
  /** The workflows that the request has come through, as `tenant/name`, ending with this turn's own. */
  chain: string[];
  /** Only its task says which one, because a pass's holder can read it. */
  hasCustomer: boolean;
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
    const opened = this.open(purpose, pass);
    return opened?.isGenuine && !opened.hasExpired ? opened.subject : undefined;
  }

  issueForTurn(pass: TurnPass, lifetimeMs: number): string {
    const { taskId, depth, traceId = '', isExternal, chain, hasCustomer } = pass;
    // A gateway of the release before reads the first three. No workflow's name has a space or a comma.
    const fields = [taskId, depth, traceId, isExternal ? 'external' : '', chain.join()];
    return this.issue(hasCustomer ? 'customer' : 'turn', fields.join(' '), lifetimeMs);
  }

  readTurn(pass: string): TurnPass | undefined {
    const hasCustomer = pass.startsWith('customer.');
    const subject = this.read(hasCustomer ? 'customer' : 'turn', pass);
    const [taskId, depth = 0, traceId, holder, chain] = subject?.split(' ') ?? [];
    if (taskId === undefined) return undefined;
    return {
      taskId,
      depth: Number(depth),
      traceId,
      isExternal: holder === 'external',
      chain: chain ? chain.split(',') : [],
      hasCustomer,
    };
  }

  /** For a pass that `readTurn` has refused: why, if it says that it is for one of this installation's customers. */
  faultOfCustomerPass(pass: string): 'expired' | 'unverifiable' | undefined {
    const opened = this.open('customer', pass);
    if (!opened) return undefined;
    if (opened.isGenuine) return 'expired';
    // Another installation's relay has sent it, to which one of these agents is an external one.
    return opened.subject.split(' ')[3] === 'external' ? undefined : 'unverifiable';
  }

  /** Stands for an id that someone else chose. It means nothing outside this installation. */
  pseudonym(id: string): string {
    return this.sign(`pseudonym.${id}`).slice(0, 22);
  }

  /** A running turn keeps its pass while the service key is rotated, so the previous key counts for those. */
  private open(purpose: Purpose, pass: string) {
    if (!pass.startsWith(`${purpose}.`)) return undefined;
    const [, subject = '', expiry = '', signature = ''] = pass.split('.');
    const isSignedWith = (key: string | undefined) =>
      key !== undefined && isSameSecret(signature, this.sign(`${purpose}.${subject}.${expiry}`, key));
    const { MOIM_SERVICE_KEY: current, MOIM_PREVIOUS_SERVICE_KEY: previous } = this.settings;
    const isOfTurn = purpose === 'turn' || purpose === 'customer' || purpose === 'state';
    return {
      subject: Buffer.from(subject, 'base64url').toString(),
      isGenuine: isSignedWith(current) || (isOfTurn && isSignedWith(previous)),
      hasExpired: Number(expiry) <= Date.now(),
    };
  }

  private sign(claim: string, key = this.settings.MOIM_SERVICE_KEY): string {
    return createHmac('sha256', key).update(claim).digest('base64url');
  }
}
