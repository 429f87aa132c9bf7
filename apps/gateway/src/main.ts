import 'reflect-metadata';
import { routeFetch, Routes, runService } from '@moim/service';
import { refuseBadUrl } from './bindings/refusal.filter';
import { GatewayModule } from './gateway.module';
import { gatewaySettings } from './settings';

runService({
  name: 'gateway',
  hasCallers: true,
  settings: gatewaySettings,
  module: GatewayModule,
  proxies: (settings) => settings,
  http: (settings) => ({
    bodyLimit: settings.MOIM_MAX_REQUEST_SIZE,
    // An agent's URL ends with a slash, and callers append "/files" to it.
    routerOptions: { ignoreDuplicateSlashes: true },
    frameworkErrors: (_error, request, reply) => refuseBadUrl(request, reply, settings),
  }),
  configure: (_app, settings) => routeFetch(Routes.from(settings)),
});
