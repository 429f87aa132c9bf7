export { Agent, stateOf, textOf } from './agent';
export { addressForPods, helm, kubectl, nodeAddress, renderChart, uniqueName } from './cluster';
export { PASSWORD } from './installation';
export { Ledger } from './ledger';
export { plantTasks } from './many-tasks';
export { Platform, usePlatform } from './platform';
export { python, writeFolder } from './python';
export { Release } from './release';
export { until } from './until';
