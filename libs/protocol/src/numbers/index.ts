export {
  type ExactNumber,
  hasTooManyDigits,
  holdsExactNumber,
  isExactNumber,
  MOST_DIGITS,
  withinDoubles,
  withNearestDoubles,
} from './exact';
export { parseExactJson } from './parse';
