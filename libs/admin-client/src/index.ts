export type { operations, paths } from './admin-api.generated';
export type { Answer } from './answers';
export * from './timeline';
