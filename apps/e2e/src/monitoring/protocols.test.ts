/** The services export in each of OTLP's protocols. The real collector receives it, and passes it on as JSON. */
import { type ChildProcess, spawn } from 'node:child_process';
import { request } from 'node:http';
import { once } from 'node:events';
import { freePort, python, until, usePlatform } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { Backend, newTrace } from '../telemetry/backend';

const backend = new Backend();
const mediaTypes = new Set<string>();
let collector: ChildProcess;
let urls: { grpc: string; http: string };

/** The collector takes JSON and protobuf at the same address, so a proxy notes which one is sent. */
const notingMediaTypes = (target: string) =>
  listen((incoming, response) => {
    const { method, headers, url } = incoming;
    mediaTypes.add(headers['content-type']);
    const outgoing = request(target + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });

beforeAll(async () => {
  const [grpc, http] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const pipeline = { receivers: ['otlp'], exporters: ['otlp_http'] };
  const config = {
    receivers: { otlp: { protocols: { grpc: { endpoint: grpc }, http: { endpoint: http } } } },
    exporters: { otlp_http: { endpoint: await backend.start(), encoding: 'json' } },
    service: {
      pipelines: { traces: pipeline, metrics: pipeline },
      telemetry: { logs: { level: 'error' }, metrics: { level: 'none' } },
    },
  };
  collector = spawn(process.env.MOIM_TEST_COLLECTOR, [`--config=yaml:${JSON.stringify(config)}`], {
    stdio: 'inherit',
  });
  await until(() => fetch(`http://${http}`).catch(() => undefined));
  urls = { grpc: `http://${grpc}`, http: await notingMediaTypes(`http://${http}`) };
});
afterAll(async () => {
  collector.kill('SIGKILL');
  await once(collector, 'exit');
});

describe.each([
  ['spans over gRPC, and metrics as protobuf', 'METRICS'],
  ['metrics over gRPC, and spans as protobuf', 'TRACES'],
])('with %s', (_, overHttp) => {
  const env = { OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc', OTEL_METRIC_EXPORT_INTERVAL: '500' };
  beforeAll(() => {
    mediaTypes.clear();
    Object.assign(env, {
      OTEL_EXPORTER_OTLP_ENDPOINT: urls.grpc,
      [`OTEL_EXPORTER_OTLP_${overHttp}_PROTOCOL`]: 'http/protobuf',
      [`OTEL_EXPORTER_OTLP_${overHttp}_ENDPOINT`]: `${urls.http}/v1/${overHttp.toLowerCase()}`,
    });
  });
  const moim = usePlatform({ env });

  test('both reach the backend', async () => {
    const name = `over-${overHttp.toLowerCase()}`;
    const agent = await moim.deploy(
      python`
      def run(data):
          return "done"`,
      { name },
    );
    const trace = newTrace();
    await agent.send('hello', {}, trace);

    const services = () =>
      [...new Set(backend.of(trace).map(({ resource }) => resource['service.name']))].sort();
    await until(() => services().length === 2);
    await until(() =>
      backend.bodies.some((body) => body.includes('resourceMetrics') && body.includes(`default/${name}`)),
    );
    expect([services(), [...mediaTypes]]).toEqual([
      ['moim-gateway', 'moim-task-worker'],
      ['application/x-protobuf'],
    ]);
  });
});
