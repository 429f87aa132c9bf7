export * from './cards';
export * from './clock';
export * from './deployments';
export * from './erasures';
export * from './external-agents';
export * from './grant-keys';
export * from './grants';
export * from './held-secrets';
export * from './quotas';
export * from './storage';
export * from './twins';
export * from './errors';
export * from './keeping';
export * from './keys';
export * from './logs';
export * from './manifest';
export * from './messages';
export * from './resealing';
export * from './revisions';
export * from './secrets';
export * from './spans/index-reads';
export * from './spans/index-writes';
export { prepareSpanDays } from './spans/partitions';
export {
  DEPLOYMENT_REASONS,
  DEPLOYMENT_STATES,
  type DeploymentReason,
  type ExternalSettings,
  GRANT_STATES,
  type GrantState,
  type Quotas,
  LOG_LEVELS,
  type LogLevel,
  type SandboxAddress,
  type WorkflowFile,
} from './tables';
export * from './tenants';
export * from './tools';
export * from './vault';
export * from './workflows';
