import { Issuer, type Platform, present } from '@moim/testing/harness';

export const ISSUER = 'bank';
/** These customers come again and again. One that is to be erased has a subject of its own. */
export const REGULARS = ['ann', 'bob', 'cho', 'dee'];

const TOKEN_LIFETIME_S = 24 * 3600;

/** The customers' tokens, from an issuer on loopback. */
export class Customers {
  private issuer: Issuer | undefined;
  private readonly tokens = new Map<string, Promise<string>>();

  async registerAt(moim: Platform): Promise<void> {
    this.issuer = await Issuer.at(moim, ISSUER);
  }

  tokenOf(subject: string): Promise<string> {
    const exp = Math.floor(Date.now() / 1000) + TOKEN_LIFETIME_S;
    const token = this.tokens.get(subject) ?? present(this.issuer, 'an issuer').token(subject, { exp });
    this.tokens.set(subject, token);
    return token;
  }
}
