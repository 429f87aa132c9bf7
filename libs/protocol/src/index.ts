export * from './cards';
export { draftArtifactFields } from './content';
export { Dialects, hasNoEnvelope, majorMinor, type RpcCall } from './dialects';
export * from './errors';
export { failureMetadata } from './failure';
export { firstFault, isJsonObject, jsonObject, JsonPastLimit, nestsDeeperThan, parseJson } from './json';
export { errorEnvelope, requestIdOf, resultEnvelope } from './json-rpc';
export { escapeLineEnds, jsonLineOf } from './lines';
export * from './model';
export * from './names';
export { activateExtensions, checkMediaTypes, essenceOf } from './negotiation';
export { type Notification, notificationOf } from './notifications';
export * from './numbers';
export { withExactKeywords, withStandIns } from './json-schema';
export * from './operations';
export {
  readRemoteAnswer,
  type RemoteMessage,
  type RemoteRefusal,
  type RemoteStatus,
  type RemoteUpdate,
} from './remote/answers';
export { type Endpoint, readRemoteCard } from './remote/card';
export { RemoteFault } from './remote/faults';
export { type RemoteCall, remoteRequest } from './remote/requests';
export { isFromAdk, STATUS_TEXT_HEADER, withoutRepeatedText } from './repeats';
export { V1_METHODS, type V1Method } from './v1/requests';
export { statusOf } from './v1/status';
export { constantCase, v1State, v1Task } from './v1/wire';
