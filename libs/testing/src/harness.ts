/** What the programs in `tools` use. Unlike the tests' entry, all that this one reaches is type-checked. */
export { adminApi, bodyOf } from './admin-api';
export { Agent } from './agent';
export { freePort } from './free-port';
export { PASSWORD } from './installation';
export { Issuer } from './issuer';
export { plantTasks } from './many-tasks';
export { Platform } from './platform';
export { present } from './present';
export { python, writeFolder } from './python';
export { until } from './until';
export * from './wire';
