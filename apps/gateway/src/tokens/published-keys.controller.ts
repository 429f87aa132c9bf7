import { Database } from '@moim/database';
import { keySetOf, listSigningKeys, tokenIssuerAt, TokenSigner } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Controller, Get, Header, Inject } from '@nestjs/common';
import type { GatewaySettings } from '../settings';

const CACHING = 'public, max-age=30';

/** Tokens, evidence and cards each have a key set of their own, so that none can be verified as another. */
@Controller()
export class PublishedKeysController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly database: Database,
    private readonly signer: TokenSigner,
  ) {}

  /** Nobody signs in here. The lists are those that verifiers demand of an issuer's metadata. */
  @Get('tokens/.well-known/openid-configuration')
  @Header('cache-control', CACHING)
  metadata() {
    const issuer = tokenIssuerAt(this.settings.MOIM_PUBLIC_URL);
    return {
      issuer,
      jwks_uri: `${issuer}/jwks.json`,
      response_types_supported: ['id_token'],
      subject_types_supported: ['public'],
      id_token_signing_alg_values_supported: ['RS256'],
    };
  }

  @Get('tokens/jwks.json')
  @Header('cache-control', CACHING)
  async tokenKeys() {
    return keySetOf(await this.signer.keys());
  }

  @Get('evidence/jwks.json')
  @Header('cache-control', 'no-cache')
  async evidenceKeys() {
    return keySetOf(await listSigningKeys(this.database.queries, 'evidence'));
  }
}
