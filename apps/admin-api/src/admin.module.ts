import { Module, StandardSchemaSerializerInterceptor, StandardSchemaValidationPipe } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { A2aModule } from './a2a/a2a.module';
import { AccessModule } from './access/access.module';
import { Authorization } from './access/authorization';
import { ActivationModule } from './activation/activation.module';
import { AgentsModule } from './agents/agents.module';
import { ErrorFilter } from './api/error.filter';
import { invalidRequest } from './api/requests';
import { ApprovalsModule } from './approvals/approvals.module';
import { AuditModule } from './audit/audit.module';
import { ChatModule } from './chat/chat.module';
import { DeclarationsModule } from './declarations/declarations.module';
import { DeploymentsModule } from './deployments/deployments.module';
import { ErasureModule } from './erasure/erasure.module';
import { EvidenceModule } from './evidence/evidence.module';
import { ExternalAgentsModule } from './external-agents/external-agents.module';
import { FilesModule } from './files/files.module';
import { GitopsModule } from './gitops/gitops.module';
import { GrantsModule } from './grants/grants.module';
import { IssuersModule } from './issuers/issuers.module';
import { KeysModule } from './keys/keys.module';
import { LogsModule } from './logs/logs.module';
import { LookUpsModule } from './look-ups/look-ups.module';
import { MembersModule } from './members/members.module';
import { CostModule } from './cost/cost.module';
import { OverviewModule } from './overview/overview.module';
import { RestoreModule } from './restore/restore.module';
import { RevisionsModule } from './revisions/revisions.module';
import { RunsModule } from './runs/runs.module';
import { SchedulesModule } from './schedules/schedules.module';
import { SecretsModule } from './secrets/secrets.module';
import { SignInModule } from './sign-in/sign-in.module';
import { SigningKeysModule } from './signing-keys/signing-keys.module';
import { TaskAdminModule } from './tasks/tasks.module';
import { TelemetryModule } from './telemetry/telemetry.module';
import { TenantsModule } from './tenants/tenants.module';
import { TestRunsModule } from './test-runs/test-runs.module';
import { TimelineModule } from './timeline/timeline.module';
import { TokensModule } from './tokens/tokens.module';
import { WorkflowsModule } from './workflows/workflows.module';

/** Each feature is a module. The API reference lists their routes in this order. */
@Module({
  imports: [
    AccessModule,
    SignInModule,
    MembersModule,
    TenantsModule,
    TokensModule,
    WorkflowsModule,
    DeploymentsModule,
    ActivationModule,
    RevisionsModule,
    TestRunsModule,
    SecretsModule,
    KeysModule,
    IssuersModule,
    SigningKeysModule,
    LogsModule,
    TaskAdminModule,
    FilesModule,
    RunsModule,
    ApprovalsModule,
    RestoreModule,
    SchedulesModule,
    TimelineModule,
    EvidenceModule,
    OverviewModule,
    CostModule,
    ChatModule,
    TelemetryModule,
    ErasureModule,
    AgentsModule,
    ExternalAgentsModule,
    GrantsModule,
    DeclarationsModule,
    GitopsModule,
    AuditModule,
    A2aModule,
    LookUpsModule,
  ],
  providers: [
    { provide: APP_GUARD, useClass: Authorization },
    { provide: APP_FILTER, useClass: ErrorFilter },
    { provide: APP_PIPE, useValue: new StandardSchemaValidationPipe({ exceptionFactory: invalidRequest }) },
    { provide: APP_INTERCEPTOR, useClass: StandardSchemaSerializerInterceptor },
  ],
})
export class AdminModule {}
