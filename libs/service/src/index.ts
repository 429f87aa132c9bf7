export { about } from './about-settings';
export { addressRange, isInRanges } from './addresses';
export { addStoreProbe } from './health-gauges';
export { type Limiter, sharedLimiter } from './limiter';
export { Jobs } from './jobs';
export { findOtherKeys } from './keys-in-use';
export { loadKubernetesClient } from './kubernetes';
export { HEALTH_ROUTES, Lifecycle } from './lifecycle';
export { log, logRetried } from './log';
export { migrateAtStart } from './migrate-at-start';
export { companyProxySettings } from './outbound/company-proxy';
export { agentsFor, routeFetch } from './outbound/connectors';
export * from './outbound/egress';
export { describeFailure, ForbiddenAddressError, OutboundError } from './outbound/errors';
export { type Network, pinnedTo } from './outbound/network';
export { isUnsent, Outbound } from './outbound/outbound';
export { type Destination, Routes } from './outbound/routes';
export {
  isPublic,
  matchesHost,
  OutboundPolicy,
  type OutboundSettings,
  outboundSettings,
} from './outbound/policy';
export { isSameSecret, Passes, type TurnPass } from './passes';
export { Proxies, PROXY_KEY_HEADER, proxySettings } from './proxies';
export { PubSub } from './pub-sub';
export { RedisConnections } from './redis/connections';
export { logRedisFailure } from './redis/failures';
export { MessageClient, MessageServer } from './redis/transport';
export { HighChurnMap } from './high-churn-map';
export { Routine, WorkflowRoutines } from './routine';
export { runService } from './run-service';
export {
  bearerIn,
  bearerOf,
  bytesOf,
  contentTypeOf,
  headerOf,
  type HeaderReader,
  httpStatusOf,
} from './requests';
export { Sealer } from './sealing';
export * from './settings';
export { streamOf, STREAMS_BODY, streamsBody } from './streamed-bodies';
export * from './units';
