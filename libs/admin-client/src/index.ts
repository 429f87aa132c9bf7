export type { operations, paths } from './admin-api.generated';
export type { Answer } from './answers';
export { exactAnswers } from './exact-answers';
export * from './timeline';
