import { Erasures, RegistryChanges, Vault } from '@moim/registry';
import { TasksModule } from '@moim/tasks';
import { Module, StandardSchemaSerializerInterceptor, StandardSchemaValidationPipe } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { A2aController } from './a2a/a2a.controller';
import { Authentication } from './access/authentication';
import { Authorization } from './access/authorization';
import { SessionCookie } from './access/session-cookie';
import { AgentsController } from './agents/agents.controller';
import { ErrorFilter } from './api/error.filter';
import { invalidRequest } from './api/requests';
import { AuditController } from './audit/audit.controller';
import { ChatAppsController, ChatController } from './chat/chat.controller';
import { Chats } from './chat/chats';
import { DeployHooks } from './deployments/deploy-hooks';
import { Deployments } from './deployments/deployments';
import { DeploymentsController, WorkflowDeploymentsController } from './deployments/deployments.controller';
import { Rollouts } from './deployments/rollouts';
import { Erasing } from './erasure/erasing';
import { ErasureController } from './erasure/erasure.controller';
import { CardReader } from './external-agents/card-reader';
import { CardRefresh } from './external-agents/card-refresh';
import { ExternalAgents } from './external-agents/external-agents';
import { ExternalAgentsController, RefreshController } from './external-agents/external-agents.controller';
import { Grants } from './grants/grants';
import { GrantsController } from './grants/grants.controller';
import { KeysController } from './keys/keys.controller';
import { LogsController } from './logs/logs.controller';
import { LookUpsController } from './look-ups/look-ups';
import { Members } from './members/members';
import { MembersController } from './members/members.controller';
import { RolesController } from './members/roles.controller';
import { OverviewController } from './overview/overview.controller';
import { TallyKeeper } from './overview/tally-keeper';
import { RevisionsController } from './revisions/revisions.controller';
import { Resealing } from './secrets/resealing';
import { ResealingController } from './secrets/resealing.controller';
import { SecretsController } from './secrets/secrets.controller';
import { CookieController } from './sign-in/cookie.controller';
import { IdentityProvider } from './sign-in/identity-provider';
import { KnownDevices } from './sign-in/known-devices';
import { Links } from './sign-in/links';
import { MeController } from './sign-in/me.controller';
import { Oidc } from './sign-in/oidc';
import { OidcController } from './sign-in/oidc.controller';
import { SignIn } from './sign-in/sign-in';
import { SignInController } from './sign-in/sign-in.controller';
import { Throttle } from './sign-in/throttle';
import { TasksController, TaskSearchController, WorkflowTasksController } from './tasks/tasks.controller';
import { OtlpController } from './telemetry/otlp.controller';
import { QualityAudit } from './telemetry/quality-audit';
import { QualityAuditController } from './telemetry/quality-audit.controller';
import { QueueGauges } from './telemetry/queue-gauges';
import { SpanIntake } from './telemetry/span-intake';
import { QuotasController } from './tenants/quotas.controller';
import { TenantController, TenantsController } from './tenants/tenants.controller';
import { TestRuns } from './test-runs/test-runs';
import { TestRunsController } from './test-runs/test-runs.controller';
import { TimelineController } from './timeline/timeline.controller';
import { Timelines } from './timeline/timelines';
import { TokensController } from './tokens/tokens.controller';
import { Workflows } from './workflows/workflows';
import { WorkflowController, WorkflowsController } from './workflows/workflows.controller';

@Module({
  imports: [TasksModule],
  controllers: [
    SignInController,
    OidcController,
    MeController,
    CookieController,
    MembersController,
    TenantsController,
    TenantController,
    RolesController,
    TokensController,
    QuotasController,
    WorkflowsController,
    WorkflowController,
    DeploymentsController,
    WorkflowDeploymentsController,
    RevisionsController,
    TestRunsController,
    SecretsController,
    ResealingController,
    KeysController,
    LogsController,
    WorkflowTasksController,
    TaskSearchController,
    TasksController,
    TimelineController,
    OverviewController,
    ChatController,
    ChatAppsController,
    OtlpController,
    QualityAuditController,
    ErasureController,
    AgentsController,
    ExternalAgentsController,
    RefreshController,
    GrantsController,
    AuditController,
    A2aController,
    LookUpsController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: Authorization },
    { provide: APP_FILTER, useClass: ErrorFilter },
    { provide: APP_PIPE, useValue: new StandardSchemaValidationPipe({ exceptionFactory: invalidRequest }) },
    { provide: APP_INTERCEPTOR, useClass: StandardSchemaSerializerInterceptor },
    Authentication,
    CardReader,
    CardRefresh,
    Chats,
    DeployHooks,
    Deployments,
    Erasing,
    Erasures,
    ExternalAgents,
    Grants,
    IdentityProvider,
    KnownDevices,
    Links,
    Members,
    Oidc,
    QualityAudit,
    QueueGauges,
    RegistryChanges,
    Rollouts,
    SessionCookie,
    SignIn,
    SpanIntake,
    TallyKeeper,
    TestRuns,
    Throttle,
    Timelines,
    Resealing,
    Vault,
    Workflows,
  ],
})
export class AdminModule {}
