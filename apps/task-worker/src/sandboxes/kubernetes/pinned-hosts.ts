/** A DNS query can carry data to any name server. A sandbox that may not send one gets the few names that it needs in /etc/hosts. */
import { lookup } from 'node:dns/promises';
import type { V1HostAlias, V1PodTemplateSpec } from '@kubernetes/client-node';
import { DriverError } from '../driver';

/** On a template's pod: names of Services, with spaces between them. */
const PINNED_HOSTS = 'moim/pinned-hosts';

async function aliasOf(host: string): Promise<V1HostAlias> {
  const { address } = await lookup(host).catch(() => {
    throw new DriverError({ message: `the Service ${host} cannot be found` });
  });
  return { ip: address, hostnames: [host] };
}

export async function pinnedHostsOf(pod: V1PodTemplateSpec): Promise<V1HostAlias[] | undefined> {
  const hosts = pod.metadata?.annotations?.[PINNED_HOSTS]?.split(' ');
  return hosts && Promise.all(hosts.map(aliasOf));
}
