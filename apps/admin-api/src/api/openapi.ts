import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, type OperationObject, SwaggerModule } from '@nestjs/swagger';

const ABOUT = new DocumentBuilder()
  .setTitle('Moim admin API')
  .setDescription('`x-permission` says what each operation needs.')
  .setVersion('1')
  .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: undefined })
  .addSecurityRequirements('bearer')
  .build();

function describe(app: NestFastifyApplication): OpenAPIObject {
  const document = SwaggerModule.createDocument(app, ABOUT, { operationIdFactory: (_, method) => method });
  const paths = Object.entries(document.paths).filter(([path]) => path.startsWith('/api/admin/'));
  for (const operation of paths.flatMap(([, item]) => Object.values(item) as OperationObject[])) {
    if (Reflect.get(operation, 'x-permission') === 'none') operation.security = [];
  }
  return { ...document, paths: Object.fromEntries(paths) };
}

export function serveOpenApi(app: NestFastifyApplication, prefix: string): void {
  const servers = prefix ? [{ url: prefix }] : [];
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get('/api/admin/openapi.json', () => (document ??= { ...describe(app), servers }));
}
