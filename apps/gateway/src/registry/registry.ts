import { ProtocolError } from '@moim/protocol';
import {
  type Card,
  type CardSearch,
  DEFAULT_TENANT,
  type IssuerTerms,
  type KeyTerms,
  type LookUp,
  type LookUpName,
  type LookUpReply,
  RegistryChanges,
  type Toolbox,
} from '@moim/registry';
import { contextOf, type Span } from '@moim/telemetry';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RegistryClient } from './registry-client';

/** With every notice of a change lost, a revoked key still works no longer than this. */
const FRESH_MS = 2500;

const PUBLIC_ID = /^[1-9]\d{0,8}$/;

/** Cards, tools, keys and issuers, as recently looked up. What was not found is not kept, so something new works at once. */
@Injectable()
export class Registry implements OnApplicationBootstrap {
  private readonly cards = new LRUCache<string, Promise<Card | undefined>>({ max: 10_000, ttl: FRESH_MS });
  private readonly toolboxes = new LRUCache<string, Promise<Toolbox | undefined>>({
    max: 10_000,
    ttl: FRESH_MS,
  });
  private readonly keys = new LRUCache<string, Promise<KeyTerms | undefined>>({ max: 50_000, ttl: FRESH_MS });
  private readonly allIssuers = new LRUCache<string, Promise<IssuerTerms[]>>({ max: 1, ttl: FRESH_MS });

  constructor(
    private readonly client: RegistryClient,
    private readonly changes: RegistryChanges,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.changes.listen(() => {
      this.cards.clear();
      this.toolboxes.clear();
      this.keys.clear();
      this.forgetIssuers();
    });
  }

  /** Takes the id as a URL has it. */
  async card(id: string, span?: Span): Promise<Card> {
    const lookUp = { name: 'card', question: { cardId: Number(id) } } as const;
    const card = PUBLIC_ID.test(id) ? await this.cached(this.cards, id, lookUp, span) : undefined;
    if (!card) throw new ProtocolError('agent-not-found', 'No agent has that card id.');
    return card;
  }

  async toolbox(workflowId: string, span?: Span): Promise<Toolbox> {
    const toolbox = PUBLIC_ID.test(workflowId) ? await this.workflow(Number(workflowId), span) : undefined;
    if (!toolbox?.tools.length)
      throw new ProtocolError('agent-not-found', 'No workflow with MCP tools has that id.');
    return toolbox;
  }

  /** Any workflow, whether it has a card, tools or neither. */
  workflow(workflowId: number, span?: Span): Promise<Toolbox | undefined> {
    const lookUp = { name: 'toolbox', question: { workflowId } } as const;
    return this.cached(this.toolboxes, String(workflowId), lookUp, span);
  }

  issuers(): Promise<IssuerTerms[]> {
    return this.cached(this.allIssuers, 'all', { name: 'issuers', question: {} }, undefined);
  }

  forgetIssuers(): void {
    this.allIssuers.clear();
  }

  /** Takes `name` or `tenant/name`. */
  namedCard(name: string, span?: Span): Promise<Card | undefined> {
    const [workflow = '', tenant = DEFAULT_TENANT] = name.split('/').reverse();
    const lookUp = { name: 'namedCard', question: { tenant, workflow } } as const;
    return this.cached(this.cards, `${tenant}/${workflow}`, lookUp, span);
  }

  key(workflowId: number, tokenHash: string, span?: Span): Promise<KeyTerms | undefined> {
    const lookUp = { name: 'key', question: { workflowId, tokenHash } } as const;
    return this.cached(this.keys, `${workflowId} ${tokenHash}`, lookUp, span);
  }

  async search(question: CardSearch, span: Span): Promise<Card[]> {
    return (await this.client.ask({ name: 'cards', question, trace: contextOf(span) })).answer;
  }

  /** The question is kept from the moment it is asked, so callers share it and its age counts from then. */
  private cached<Name extends LookUpName>(
    cache: LRUCache<string, Promise<LookUpReply<Name>['answer']>>,
    key: string,
    lookUp: LookUp<Name>,
    span: Span | undefined,
  ): Promise<LookUpReply<Name>['answer']> {
    const known = cache.get(key);
    if (known) return known;
    const asked = this.client.ask({ ...lookUp, trace: span && contextOf(span) }).then(({ answer }) => answer);
    cache.set(key, asked);
    asked.then(
      (answer) => answer ?? cache.delete(key),
      () => cache.delete(key),
    );
    return asked;
  }
}
