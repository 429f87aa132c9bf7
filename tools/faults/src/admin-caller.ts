import type { SeededRandom } from './seeded-random';
import { type Transport, UnexpectedAnswer } from './transport';

interface Refused {
  code: string;
  values: Record<string, string | undefined>;
}

interface Attempt<Body> {
  answer?: Body;
  refusal?: Refused;
}

/** A client of the admin API. */
export class AdminCaller {
  constructor(
    private readonly transport: Transport,
    private readonly adminUrl: string,
    private readonly token: string,
    private readonly random: SeededRandom,
  ) {}

  /** For a call that must succeed. */
  async call<Body>(method: string, path: string, body?: object): Promise<Body> {
    return (await this.attempt<Body>(method, path, body, [])).answer as Body;
  }

  /** For a call that may be refused with one of these codes. */
  attempt<Body>(
    method: string,
    path: string,
    body: object | undefined,
    codes: string[],
  ): Promise<Attempt<Body>> {
    return this.transport.callUntilAnswered<Attempt<Body>>(
      {
        urls: [`${this.adminUrl}/api/admin/${path}`],
        method,
        headers: () => ({ authorization: `Bearer ${this.token}` }),
        body: JSON.stringify(body),
        async read({ statusCode, body }) {
          const text = await body.text();
          if (statusCode === 503) return undefined;
          if (statusCode < 300) return { answer: JSON.parse(text) as Body };
          const refusal = JSON.parse(text) as Refused;
          if (codes.includes(refusal.code)) return { refusal };
          throw new UnexpectedAnswer(`${method} ${path} was answered with ${statusCode}: ${text}`);
        },
      },
      this.random,
    );
  }
}
