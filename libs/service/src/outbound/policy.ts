/** Where a URL that a caller or a tenant gave may lead. */
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { about } from '../about-settings';
import { addressRange, isInRanges } from '../addresses';
import { companyProxySettings } from './company-proxy';

/** The last label has a letter, so that a mistyped address is not taken for a name. */
export const hostName = z
  .string()
  .toLowerCase()
  .regex(/^(\*\.)?([a-z\d_-]+\.)*[a-z][a-z\d_-]*$/);

export const outboundSettings = companyProxySettings.extend({
  MOIM_OUTBOUND_ALLOW: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(
      z.array(z.union([addressRange, hostName], 'expected addresses, ranges and host names, with commas')),
    )
    .default([])
    .meta(
      about.wiring(
        'Private ranges and hosts [that webhooks and external agents may use](push-notifications.md#where-a-webhook-may-be)',
      ),
    ),
});

export type OutboundSettings = z.output<typeof outboundSettings>;

/** `*.example.com` stands for every name below that domain. */
export function matchesHost(pattern: string, host: string): boolean {
  const name = host.replace(/\.$/, '');
  return pattern.startsWith('*') ? name.endsWith(pattern.slice(1)) : name === pattern;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Every special range counts as private, also those that wrap an IPv4 address in an IPv6 one. */
export function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

export class OutboundPolicy {
  private readonly ranges: string[];
  private readonly hosts: string[];

  constructor(allowed: string[]) {
    this.ranges = allowed.filter((each) => each.includes('/'));
    this.hosts = allowed.filter((each) => !each.includes('/'));
  }

  /** Whether a connection for that host may go to that address. */
  permits(host: string, address: string): boolean {
    return isPublic(address) || isInRanges(address, this.ranges) || this.lists(host);
  }

  lists(host: string): boolean {
    return this.hosts.some((pattern) => matchesHost(pattern, host));
  }

  /** For an early, clear refusal. Other names are judged only when they are dialled, by where they then lead. */
  forbidsOnSight(url: string): boolean {
    const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
    const addresses = isIP(host) ? [host] : /(^|\.)localhost\.?$/.test(host) ? ['127.0.0.1', '::1'] : [];
    return addresses.length > 0 && !addresses.some((address) => this.permits(host, address));
  }
}
