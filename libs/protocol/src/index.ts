export { type AgentProfile, type AgentSkill, agentUrl, unionCard, v1Card } from './cards';
export { draftArtifactSchema } from './content';
export { Dialects, majorMinor, type RpcCall } from './dialects';
export * from './errors';
export { firstFault, isJsonObject, nestsDeeperThan, parseJson } from './json';
export { errorEnvelope, requestIdOf, resultEnvelope } from './json-rpc';
export * from './model';
export * from './operations';
export { v1Task } from './v1/dialect';
