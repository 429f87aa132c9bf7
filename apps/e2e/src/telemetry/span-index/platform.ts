import { type Agent, until, usePlatform } from '@moim/testing';
import { indexed } from '../backend';
import { postOtlp } from '../planted';

export const moim = usePlatform({
  examples: true,
  env: {
    MOIM_OUTBOUND_ALLOW: '127.0.0.1',
    MOIM_MAX_SPANS: '3000',
    MOIM_HOUSEKEEPING_INTERVAL: '500ms',
    MOIM_TELEMETRY_AUDIT_INTERVAL: '250ms',
    MOIM_TELEMETRY_AUDIT_GRACE: '2s',
    OTEL_BSP_SCHEDULE_DELAY: '50',
  },
});

export const post = (body: string | Uint8Array, headers?: object, token = moim.run.telemetryToken) =>
  postOtlp(`${moim.run.adminUrl}/v1/traces`, token, body, headers);
export const timelineOf = (id: string, as = moim.run.adminToken) =>
  moim.as(as)('GET', `tasks/${id}/timeline`);
export const storedIn = (trace: { traceId: string }) => indexed(moim, trace);

/** Resolves once the task's request and turn are both in the index. */
export const traced = (id: string, turns = 1) =>
  until(async () => {
    const timeline = await timelineOf(id);
    const ends = timeline.spans.filter(
      ({ attributes }) => attributes['moim.turn.number'] && attributes['moim.call.depth'] === 0,
    );
    return ends.length === 2 * turns && timeline;
  });

export let master: Agent;
beforeAll(async () => {
  master = await moim.agent((await moim.admin('GET', 'workflows?name=master')).workflows[0].id);
});
