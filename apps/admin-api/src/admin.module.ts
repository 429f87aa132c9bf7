import { RegistryChanges, Vault } from '@moim/registry';
import { TasksModule } from '@moim/tasks';
import { Module, StandardSchemaSerializerInterceptor, StandardSchemaValidationPipe } from '@nestjs/common';
import { APP_FILTER, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { A2aController } from './a2a/a2a.controller';
import { Members } from './access/members';
import { ErrorFilter } from './api/error.filter';
import { invalidRequest } from './api/requests';
import { DeployHooks } from './deployments/deploy-hooks';
import { Deployments } from './deployments/deployments';
import { DeploymentsController, WorkflowDeploymentsController } from './deployments/deployments.controller';
import { KeysController } from './keys/keys.controller';
import { LogsController } from './logs/logs.controller';
import { LookUpsController } from './look-ups/look-ups';
import { ResealingController } from './secrets/resealing.controller';
import { SecretsController } from './secrets/secrets.controller';
import { TasksController, WorkflowTasksController } from './tasks/tasks.controller';
import { TenantsController } from './tenants/tenants.controller';
import { Workflows } from './workflows/workflows';
import { WorkflowController, WorkflowsController } from './workflows/workflows.controller';

@Module({
  imports: [TasksModule],
  controllers: [
    TenantsController,
    WorkflowsController,
    WorkflowController,
    DeploymentsController,
    WorkflowDeploymentsController,
    SecretsController,
    ResealingController,
    KeysController,
    LogsController,
    WorkflowTasksController,
    TasksController,
    A2aController,
    LookUpsController,
  ],
  providers: [
    { provide: APP_FILTER, useClass: ErrorFilter },
    { provide: APP_PIPE, useValue: new StandardSchemaValidationPipe({ exceptionFactory: invalidRequest }) },
    { provide: APP_INTERCEPTOR, useClass: StandardSchemaSerializerInterceptor },
    DeployHooks,
    Deployments,
    Members,
    RegistryChanges,
    Vault,
    Workflows,
  ],
})
export class AdminModule {}
