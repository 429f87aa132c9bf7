import { expecting } from '@moim/admin-client';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';

/** An address or a CIDR range, as a range. */
export const addressRange = z
  .union([z.cidrv4(), z.cidrv6(), z.ipv4(), z.ipv6()], expecting('bad-address'))
  .transform((text) => (text.includes('/') ? text : `${text}/${text.includes(':') ? 128 : 32}`));

/** An IPv4 client of a dual-stack socket counts as IPv4. */
export function isInRanges(address: string, ranges: string[]): boolean {
  if (!ipaddr.isValid(address)) return false;
  const client = ipaddr.process(address);
  return ranges
    .map((range) => ipaddr.parseCIDR(range))
    .some(([network, bits]) => network.kind() === client.kind() && client.match(network, bits));
}

/** An IPv4 client of a dual-stack socket, without the `::ffff:` that the socket puts before its address. */
export const unmapped = (address: string): string => address.replace(/^::ffff:(?=[\d.]+$)/i, '');

/** Two ranges share an address exactly when one of them holds the other. */
export function overlaps(one: string, other: string): boolean {
  const holds = (range: string, inner: string) => isInRanges(inner.replace(/\/\d+$/, ''), [range]);
  return holds(one, other) || holds(other, one);
}
