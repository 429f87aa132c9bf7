/** What services tell and ask each other about the registry. */
import type { Executor } from '@moim/database';
import { PubSub } from '@moim/service';
import type { TraceContext } from '@moim/telemetry';
import { Injectable, Module } from '@nestjs/common';
import { type Card, type CardSearch, findCard, findCardByName, searchCards } from './cards';
import { findGrantKey } from './deployments/grant-keys';
import { type IssuerTerms, listIssuerTerms } from './issuers/issuers';
import { findKey, type KeyTerms } from './keys';
import { findToolbox, type Toolbox } from './tools';

export const LOOK_UP_PATTERN = 'moim.registry.look-up';

interface LookUps {
  card: { question: { cardId: number }; answer: Card | undefined };
  namedCard: { question: { tenant: string; workflow: string }; answer: Card | undefined };
  cards: { question: CardSearch; answer: Card[] };
  toolbox: { question: { workflowId: number }; answer: Toolbox | undefined };
  issuers: { question: object; answer: IssuerTerms[] };
  key: { question: { workflowId: number; tokenHash: string }; answer: KeyTerms | undefined };
}

export type LookUpName = keyof LookUps;

export interface LookUp<Name extends LookUpName = LookUpName> {
  name: Name;
  question: LookUps[Name]['question'];
  /** Of the request that needs the answer. */
  trace?: TraceContext;
}

/** Wrapped, because the transport cannot tell an empty answer from none. */
export interface LookUpReply<Name extends LookUpName = LookUpName> {
  answer: LookUps[Name]['answer'];
}

const ANSWERS: {
  [Name in LookUpName]: (
    executor: Executor,
    question: LookUps[Name]['question'],
  ) => Promise<LookUps[Name]['answer']>;
} = {
  card: (executor, { cardId }) => findCard(executor, cardId),
  namedCard: (executor, { tenant, workflow }) => findCardByName(executor, tenant, workflow),
  cards: searchCards,
  toolbox: (executor, { workflowId }) => findToolbox(executor, workflowId),
  issuers: listIssuerTerms,
  key: async (executor, { workflowId, tokenHash }) =>
    (await findKey(executor, workflowId, tokenHash)) ?? findGrantKey(executor, workflowId, tokenHash),
};

/** admin-api answers with this, and so does a gateway itself while admin-api or Redis is away. */
export const answerLookUp = async <Name extends LookUpName>(
  executor: Executor,
  { name, question }: LookUp<Name>,
): Promise<LookUpReply<Name>> => ({ answer: await ANSWERS[name](executor, question) });

const CHANGES = 'moim:registry';

/** Says that a workflow's card, keys or deployments have changed. It is a hint: listeners also look on a timer. */
@Injectable()
export class RegistryChanges {
  constructor(private readonly pubSub: PubSub) {}

  announce(workflowId: number): void {
    this.pubSub.publish(CHANGES, String(workflowId));
  }

  /** No workflow has the id that listeners get. */
  announceIssuers(): void {
    this.announce(0);
  }

  listen(listener: (workflowId: number) => void): Promise<void> {
    return this.pubSub.subscribe(CHANGES, (message) => listener(Number(message)));
  }
}

@Module({ providers: [RegistryChanges], exports: [RegistryChanges] })
export class RegistryChangesModule {}
