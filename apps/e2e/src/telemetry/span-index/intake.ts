/** What the index takes in. */
import { gzipSync } from 'node:zlib';
import { packSpans } from '@moim/telemetry';
import { newTrace } from '../backend';
import { otlpBody, plantedSpan, postOtlp } from '../planted';
import { moim, post, storedIn } from './platform';

test('the intake takes only its own token and JSON, within limits, and a bad span costs no other', async () => {
  const good = plantedSpan({ name: 'GetAgentCard' });
  const body = otlpBody([good, { ...good, spanId: 'short' }]);
  const answers = [
    await post(body, {}, moim.run.adminToken),
    await post(body, { 'content-type': 'application/x-protobuf' }),
    await post('{"resourceSpans": 1}'),
    await post(' '.repeat(9 * 2 ** 20)),
    await post(gzipSync(' '.repeat(64 * 2 ** 20)), { 'content-encoding': 'gzip' }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 415, 400, 413, 400]);
  expect((await moim.as(moim.run.telemetryToken)('GET', 'workflows')).status).toBe(401);
  expect(await (await post(gzipSync(body), { 'content-encoding': 'gzip' })).json()).toMatchObject({
    partialSuccess: { rejectedSpans: 1 },
  });
  expect(await storedIn(good)).toHaveLength(1);
});

test('the intake takes times that are written as numbers', async () => {
  const span = plantedSpan({ name: 'GetAgentCard' });
  expect((await post(otlpBody([span]).replace(/(?<=UnixNano":)"(\d+)"/g, '$1'))).status).toBe(200);
  expect(await storedIn(span)).toHaveLength(1);
});

test("a service's pack needs the same token, and is held against the contract in the same way", async () => {
  const { traceId, spanId } = newTrace();
  const span: any = {
    ...{ traceId, spanId, parentSpanId: null, name: 'GetAgentCard', kind: 'SERVER', service: 'moim-gateway' },
    ...{ startedAt: Date.now(), endedAt: Date.now(), isError: false, events: [], links: [] },
    attributes: { 'moim.binding': 'JSONRPC', 'moim.dialect': '1.0', 'gen_ai.prompt': 'Send it to Mom' },
  };
  const pack = packSpans([span, { ...span, spanId: 'short' }]);
  const postPack = (body: string, token = moim.run.telemetryToken) =>
    postOtlp(`${moim.run.adminUrl}/v1/span-packs`, token, body);
  const refused = [await postPack(pack, moim.run.adminToken), await postPack('{"spans": 1}')];
  expect(refused.map(({ status }) => status)).toEqual([401, 400]);
  expect(await (await postPack(pack)).json()).toMatchObject({ partialSuccess: { rejectedSpans: 1 } });
  expect(await storedIn(span)).toEqual([
    {
      ...span,
      attributes: { 'moim.binding': 'JSONRPC', 'moim.dialect': '1.0' },
      faults: [{ rule: 'sensitive_attribute', attribute: 'gen_ai.prompt' }],
    },
  ]);
});
