import { setTimeout as sleep } from 'node:timers/promises';
import { Database, isDatabaseOutage } from '@moim/database';
import { startTelemetry } from '@moim/telemetry';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { z } from 'zod';
import { reportHealth, reportStarting } from './health-gauges';
import { tuneHeap } from './heap';
import { stayConnected } from './keys-in-use';
import { responsesThatClose } from './last-answers';
import { Lifecycle } from './lifecycle';
import { listeningHost } from './listening-host';
import { log, logRetried, nestLogger } from './log';
import { migrateAtStart } from './migrate-at-start';
import { OpenRequests } from './open-requests';
import { Proxies, type ProxySettings } from './proxies';
import { listenAlsoOn } from './proxy-port';
import { RedisConnections } from './redis/connections';
import { readBodiesAsBytes } from './requests';
import { type ServiceKind, ServiceModule } from './service.module';
import { readSettings, type ServiceSettings, SetupError } from './settings';
import { telemetryOptionsOf } from './telemetry';

interface ServiceDefinition<Settings> extends ServiceKind {
  settings: z.ZodType<Settings>;
  module: Type;
  /** For a service that clients may reach through a proxy. */
  proxies?: (settings: Settings) => ProxySettings;
  http?: (settings: Settings) => FastifyServerOptions;
  configure?: (app: NestFastifyApplication, settings: Settings) => void;
}

/** After the drain timeout, what is left may take this long: releasing leases, closing, flushing spans. */
const CLOSE_MS = 3000;
/** A collector that is away holds a service's exit up no longer than this. */
const FLUSH_MS = 1000;

async function start<Settings extends ServiceSettings>(service: ServiceDefinition<Settings>): Promise<void> {
  const settings = readSettings(service.settings, process.env);
  log.level = settings.MOIM_LOG_LEVEL;
  settings.MOIM_HOST = await listeningHost(settings.MOIM_HOST);
  settings.MOIM_METRICS_HOST &&= await listeningHost(settings.MOIM_METRICS_HOST);
  const proxySettings = service.proxies?.(settings) ?? {};
  const proxies = new Proxies(proxySettings);
  const stopTelemetry = await startTelemetry(telemetryOptionsOf(service.name, settings));
  reportStarting(service.name);
  await migrateAtStart(settings.MOIM_DATABASE_URL);

  const http = service.http?.(settings);
  let isDraining = false;
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: service.module, imports: [ServiceModule.forRoot(service, settings, proxies)] },
    new FastifyAdapter({
      skipMiddie: true,
      requestTimeout: settings.MOIM_SLOW_SENDER_TIMEOUT,
      // Node would look for late requests only twice a minute.
      http: {
        headersTimeout: settings.MOIM_SLOW_SENDER_TIMEOUT,
        requestTimeout: 0,
        connectionsCheckingInterval: 1000,
        // So that a customer's token that is too large is refused with its cause.
        maxHeaderSize: 64 * 1024,
        ServerResponse: responsesThatClose(() => isDraining),
      },
      forceCloseConnections: true,
      trustProxy: proxies.isProxyHop,
      ...http,
      routerOptions: { ignoreTrailingSlash: true, maxParamLength: 4096, ...http?.routerOptions },
    }),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest declares its options as a class
    { logger: nestLogger, bodyParser: false, abortOnError: false },
  );
  proxies.cover(app.getHttpAdapter().getInstance());
  readBodiesAsBytes(app.getHttpAdapter().getInstance());
  service.configure?.(app, settings);
  await stayConnected(app.get(Database));
  const requests = new OpenRequests(app.getHttpServer());
  const address = { host: settings.MOIM_HOST, backlog: 4096 };
  await app.listen({ ...address, port: settings.MOIM_PORT });
  const { MOIM_PROXY_PORT: proxyPort } = proxySettings;
  const proxyListener =
    proxyPort === undefined
      ? undefined
      : await listenAlsoOn(app.getHttpServer(), { ...address, port: proxyPort });
  log.info({ port: settings.MOIM_PORT }, 'ready');

  const lifecycle = app.get(Lifecycle);
  reportHealth(service.name, lifecycle, app.get(Database), app.get(RedisConnections));
  async function stop(): Promise<void> {
    if (lifecycle.draining) return;
    log.info('draining');
    lifecycle.draining = isDraining = true;
    await sleep(settings.MOIM_DRAIN_DELAY ?? 0);
    const close = async () => {
      const deadline = performance.now() + settings.MOIM_DRAIN_TIMEOUT;
      await lifecycle.drain();
      proxyListener?.close();
      await requests.finish(deadline);
      await app.close();
      await Promise.race([stopTelemetry().catch(logRetried('exporting telemetry')), sleep(FLUSH_MS)]);
    };
    await Promise.race([close(), sleep(settings.MOIM_DRAIN_TIMEOUT + CLOSE_MS)]);
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop());
}

/** Of the system's errors, only those of an open connection count. A port in use or a missing file is another cause. */
const hasLostDatabase = (error: Error) =>
  isDatabaseOutage(error) && (!('syscall' in error) || error.syscall === 'read' || error.syscall === 'write');

/** Runs a service until SIGTERM. A wrong setting ends it with status 78, which tells a supervisor not to retry. */
export function runService<Settings extends ServiceSettings>(service: ServiceDefinition<Settings>): void {
  if (process.argv.includes('--settings'))
    return void process.stdout.write(JSON.stringify(z.toJSONSchema(service.settings, { io: 'input' })));
  tuneHeap();
  log.setBindings({ service: service.name });
  const crash = (error: unknown) => {
    // Nothing of a customer's has been read yet while a service starts, so these messages are safe to show.
    if (error instanceof SetupError) log.fatal(error.message);
    else log.fatal({ error }, 'crashed');
    process.exit(error instanceof SetupError ? 78 : 1);
  };
  process.on('uncaughtException', crash);
  start(service).catch((error: unknown) => {
    if (!(error instanceof Error) || error instanceof SetupError) return crash(error);
    if (hasLostDatabase(error)) {
      // Half of the service may be running, so only a new process can try again.
      log.warn({ reason: error.message }, 'lost PostgreSQL while starting. The next start waits for it');
      process.exit(1);
    }
    log.fatal(`could not start: ${error.message}`);
    crash(error);
  });
}
