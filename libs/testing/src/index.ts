export { Agent, stateOf, textOf } from './agent';
export { Ledger } from './ledger';
export { Platform, usePlatform } from './platform';
export { python, writeFolder } from './python';
export { until } from './until';
