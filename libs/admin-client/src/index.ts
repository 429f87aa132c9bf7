export type { operations, paths } from './admin-api.generated';
export type { Answer } from './answers';
export { exactAnswers } from './exact-answers';
export { durationOf } from './journal';
export * from './timeline';
export {
  type Coded,
  expecting,
  type Reason,
  reason,
  reasonOfIssue,
  type RefusalCode,
  sentenceOf,
} from './reasons';
export { REFUSALS } from './refusals';
export * from './evidence';
