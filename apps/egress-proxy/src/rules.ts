import { isIP } from 'node:net';
import {
  type Destination,
  type EgressRefusal,
  type EgressRule,
  isInRanges,
  isPublic,
  matchesHost,
} from '@moim/service';

export class Refusal extends Error {
  constructor(
    readonly reason: EgressRefusal['reason'],
    detail: string,
  ) {
    super(detail);
  }
}

export const noRule = () =>
  new Refusal('no_rule', "no rule in the platform's networkPolicy allows it for this tenant");

const admits = ({ host, cidr, except }: EgressRule, address: string) =>
  !isInRanges(address, except) &&
  ((cidr !== undefined && isInRanges(address, [cidr])) || (host !== undefined && isPublic(address)));

/** Undefined if no rule could allow it. Such a name is not even looked up, because a look-up carries data too. */
export function destinationOf(rules: EgressRule[], host: string, port: number): Destination | undefined {
  const fitting = rules.filter(
    (rule) =>
      rule.ports.includes(port) && (rule.host === undefined || (!isIP(host) && matchesHost(rule.host, host))),
  );
  if (fitting.length === 0) return undefined;
  return {
    host,
    port,
    permits: (address) => fitting.some((rule) => admits(rule, address)),
    isNamed: fitting.some((rule) => rule.host !== undefined && rule.host !== '*'),
    mustResolve: fitting.every((rule) => rule.host === undefined),
  };
}
