export { ATTRIBUTES, EVENTS, SPANS } from './contract';
export { startTelemetry } from './sdk';
export { markFailed, startSpan, type TraceContext, traceContextOf } from './spans';
