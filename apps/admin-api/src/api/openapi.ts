import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';

const ABOUT = new DocumentBuilder()
  .setTitle('Moim admin API')
  .setVersion('1')
  .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: undefined })
  .addSecurityRequirements('bearer')
  .build();

export function serveOpenApi(app: NestFastifyApplication): void {
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get('/api/admin/openapi.json', () => {
      document ??= SwaggerModule.createDocument(app, ABOUT, { operationIdFactory: (_, method) => method });
      const paths = Object.entries(document.paths).filter(([path]) => path.startsWith('/api/admin/'));
      return { ...document, paths: Object.fromEntries(paths) };
    });
}
