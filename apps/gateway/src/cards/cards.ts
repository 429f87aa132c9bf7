import { hash } from 'node:crypto';
import {
  type AgentProfile,
  extendedProfile,
  type GatewayAddresses,
  ProtocolError,
  unionCard,
  v1Card,
} from '@moim/protocol';
import type { Card } from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { Exchange } from '../calls/exchange';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';
import { CardSigner } from './card-signer';

interface CardForm {
  /** It has only the fields of A2A 1.0. Otherwise it is the union card. */
  isPure: boolean;
  /** A client may refuse a card that names another origin than its own, as Google's ADK does. gRPC's is always another. */
  needsGrpc: boolean;
}

/** Writes a card for its reader. */
@Injectable()
export class Cards {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly signer: CardSigner,
    private readonly registry: Registry,
  ) {}

  /** With the issuers that its workflow lists, as they are registered now. */
  async profileOf({ profile, users }: Card): Promise<AgentProfile> {
    if (!users?.issuers.length) return profile;
    const registered = await this.registry.issuers();
    const issuers = users.issuers.flatMap((name) => registered.find((each) => each.name === name) ?? []);
    const { required, direct } = users;
    return issuers.length > 0 ? { ...profile, customers: { issuers, required, direct } } : profile;
  }

  /** `Host` only chooses between two configured addresses, and is never copied. Sandboxes reach only HTTP. */
  addressesFor(host: string | undefined): GatewayAddresses {
    const {
      MOIM_PUBLIC_URL: outer,
      MOIM_SANDBOX_GATEWAY_URL: inner,
      MOIM_GRPC_PUBLIC_ADDRESS,
    } = this.settings;
    const isInner = inner && host === new URL(inner).host && host !== new URL(outer).host;
    return isInner ? { baseUrl: inner } : { baseUrl: outer, grpc: MOIM_GRPC_PUBLIC_ADDRESS };
  }

  /** The tag leaves the signatures out, because no two gateways' are alike, and is weak when there are any. */
  async write(found: Card, { isPure, needsGrpc }: CardForm, host: string | undefined) {
    const addresses = this.addressesFor(host);
    if (!needsGrpc && !this.settings.MOIM_GRPC_IN_DEFAULT_CARD) addresses.grpc = undefined;
    const card = (isPure ? v1Card : unionCard)(await this.profileOf(found), addresses, found.id);
    const signers = this.signer.keys.filter(({ privateKey }) => privateKey).map(({ kid }) => kid);
    const digest = hash('sha256', JSON.stringify([card, signers]), 'base64url');
    return { card: await this.signer.sign(card, addresses.baseUrl), digest, isSigned: signers.length > 0 };
  }

  async extended(card: Card, { dialect, header }: Exchange): Promise<object> {
    if (card.profile.extendedSkills.length === 0)
      throw new ProtocolError('no-extended-card', 'This agent has no extended card.');
    const extended = { ...card, profile: extendedProfile(card.profile) };
    return (await this.write(extended, { isPure: dialect.name === '1.0', needsGrpc: true }, header('host')))
      .card;
  }
}
