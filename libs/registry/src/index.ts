export * from './cards';
export * from './claims';
export * from './versions';
export * from './deployments/egress-keys';
export * from './deployments/held-secrets';
export * from './deployments/keeper-reports';
export * from './deployments/reads';
export * from './deployments/redeploys';
export * from './deployments/scale';
export * from './deployments/states';
export * from './deployments/transitions';
export * from './external-agents';
export * from './deployments/grant-keys';
export * from './grants';
export * from './quotas';
export * from './storage';
export * from './twins';
export * from './errors';
export * from './images';
export * from './issuers/discovery';
export * from './issuers/issuers';
export * from './issuers/key-refresh';
export * from './keys';
export * from './manifest';
export * from './messages';
export * from './origins';
export * from './resealing';
export * from './code/dependencies';
export * from './code/environments';
export * from './code/revision-facts';
export * from './code/revisions';
export * from './code/workflow-files';
export * from './schedules';
export * from './secrets';
export * from './signing/audiences';
export * from './signing/key-ring';
export * from './signing/key-store';
export * from './signing/token-signer';
export { ticksAfter } from './cron';
export {
  DEPLOYMENT_REASONS,
  DEPLOYMENT_STATES,
  type Dependencies,
  type DeploymentReason,
  type ExternalSettings,
  GRANT_STATES,
  type GrantState,
  type Quotas,
  type SandboxAddress,
  type WorkflowFile,
} from './tables';
export * from './tenants';
export * from './tools';
export * from './vault';
export * from './workflows';
