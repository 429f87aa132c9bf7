import type { Platform } from './platform';
import { until } from './until';

/** Resolves once every service takes work and reaches PostgreSQL and Redis, as after a test that ended or paused one. */
export async function untilRecovered(moim: Platform): Promise<void> {
  const { metricsUrls, metricsToken } = moim.run;
  async function isWell(url: string): Promise<boolean> {
    const response = await fetch(url, { headers: { authorization: `Bearer ${metricsToken}` } });
    const gauges = (await response.text()).match(/^moim_(service_ready|store_reachable)\{.*$/gm) ?? [];
    return gauges.length === 3 && gauges.every((line) => line.endsWith(' 1'));
  }
  for (const url of metricsUrls) await until(() => isWell(url).catch(() => false));
}
