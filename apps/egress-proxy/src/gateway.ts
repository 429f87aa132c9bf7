/** The gateway knows which workflow an account belongs to, and counts and logs its refusals. */
import {
  type EgressRefusal,
  type EgressTerms,
  egressTerms,
  logRetried,
  MOST_REFUSALS_IN_A_REPORT,
  Routine,
} from '@moim/service';
import { LRUCache } from 'lru-cache';

const TIMEOUT_MS = 3000;

export class Gateway {
  private readonly known: LRUCache<string, { terms: EgressTerms | undefined }>;
  private readonly unreported = new Map<string, EgressRefusal[]>();
  private readonly reports = new Routine('reporting refusals', () => this.sendReports());

  constructor(
    private readonly url: string,
    freshMs = 2500,
  ) {
    this.known = new LRUCache({
      max: 20_000,
      ttl: freshMs,
      // While the gateway does not answer, a sandbox goes on under the terms that it had.
      allowStaleOnFetchRejection: true,
      ignoreFetchAbort: true,
      fetchMethod: async (account) => ({ terms: await this.ask(account) }),
    });
  }

  /** Undefined if the account is not a running sandbox's. */
  async termsOf(account: string): Promise<EgressTerms | undefined> {
    if (!/^[\w-]{36}:[\w.=-]{1,4096}$/.test(account)) return undefined;
    const answer = await this.known.fetch(account);
    if (!answer) throw new Error('the gateway does not answer');
    return answer.terms;
  }

  /**
   * Resolves when it has been sent. A deploy may fail of this refusal, and the account would then be void.
   * Past the size of a report, a refusal is still counted, with another of the same reason.
   */
  report(account: string, refusal: Omit<EgressRefusal, 'times'>): Promise<void> {
    const waiting = this.unreported.get(account) ?? [];
    this.unreported.set(account, waiting);
    const isCrowded = waiting.length >= MOST_REFUSALS_IN_A_REPORT / 2;
    const alike = waiting.find(
      ({ reason, target }) => reason === refusal.reason && (isCrowded || target === refusal.target),
    );
    if (alike) alike.times++;
    else waiting.push({ ...refusal, times: 1 });
    return this.reports.once();
  }

  private async ask(account: string): Promise<EgressTerms | undefined> {
    try {
      const response = await this.send('', account);
      const body: unknown = await response.json();
      return response.status === 401 ? undefined : egressTerms.parse(body);
    } catch (error) {
      logRetried('asking the gateway')(error);
      throw error;
    }
  }

  private async sendReports(): Promise<void> {
    const reports = [...this.unreported];
    this.unreported.clear();
    await Promise.all(
      reports.map(async ([account, refusals]) => {
        const response = await this.send('/refusals', account, JSON.stringify(refusals));
        await response.arrayBuffer();
      }),
    );
  }

  private send(path: string, account: string, body?: string): Promise<Response> {
    return fetch(`${this.url}/sandbox/egress${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${account}` },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }
}
