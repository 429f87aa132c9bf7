import { createHmac, hash } from 'node:crypto';
import { canonicalJson, SALT_LENGTH } from '@moim/admin-client';
import { parseJson, ProtocolError } from '@moim/protocol';
import type { Disclosure } from './evidence.schema';

const MOST_DEPTH = 500;

/** A sandbox has written it, so it may be anything. What is not JSON counts as a text. */
function valueIn(json: string): unknown {
  try {
    return parseJson(Buffer.from(json), MOST_DEPTH);
  } catch (error) {
    if (error instanceof ProtocolError) return json;
    throw error;
  }
}

/**
 * Hashes that stand for content. Anyone could find an amount from its bare hash by trying all. So each has a salt of its
 * own, which is not in the document, and giving one salt away tells nothing about another value.
 */
export class Commitments {
  readonly disclosures = new Map<string, Disclosure>();

  constructor(private readonly secret: string) {}

  /** `place` is where the value is stored. It gives the same salt each time. */
  toValue(place: string, given: unknown): string {
    const salt = createHmac('sha256', this.secret).update(place).digest('hex').slice(0, SALT_LENGTH);
    const value = canonicalJson(given);
    const commitment = `sha256:${hash('sha256', salt + value)}`;
    this.disclosures.set(commitment, { hash: commitment, salt, value });
    return commitment;
  }

  toJson(place: string, json: string): string {
    return this.toValue(place, valueIn(json));
  }
}
