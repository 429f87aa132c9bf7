export * from './cards';
export * from './deployments';
export * from './errors';
export * from './keeping';
export * from './keys';
export * from './logs';
export * from './manifest';
export * from './messages';
export * from './resealing';
export * from './revisions';
export * from './secrets';
export {
  DEPLOYMENT_REASONS,
  DEPLOYMENT_STATES,
  type DeploymentReason,
  LOG_LEVELS,
  type LogLevel,
  type SandboxAddress,
  type WorkflowFile,
} from './tables';
export * from './tenants';
export * from './tools';
export * from './vault';
export * from './workflows';
