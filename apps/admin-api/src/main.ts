import 'reflect-metadata';
import { routeFetch, Routes, runService } from '@moim/service';
import { Authentication } from './access/authentication';
import { AdminModule } from './admin.module';
import { serveOpenApi } from './api/openapi';
import { prefixOf, withoutPrefix } from './api/path-prefix';
import { parseJsonBodies } from './api/requests';
import { serveConsole } from './console/console-files';
import { serveLookUps } from './look-ups/look-ups';
import { adminSettings, bodyLimitOf } from './settings';

runService({
  name: 'admin-api',
  hasCallers: true,
  settings: adminSettings,
  module: AdminModule,
  proxies: (settings) => settings,
  http: (settings) => ({
    bodyLimit: bodyLimitOf(settings),
    rewriteUrl: withoutPrefix(prefixOf(settings)),
  }),
  configure(app, settings) {
    routeFetch(Routes.from(settings));
    const server = app.getHttpAdapter().getInstance();
    serveConsole(server, prefixOf(settings));
    app.get(Authentication).cover(server);
    parseJsonBodies(server, settings.MOIM_MAX_JSON_DEPTH);
    serveOpenApi(app, prefixOf(settings));
    serveLookUps(app);
  },
});
