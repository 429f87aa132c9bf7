import { Refusal } from '../api/refusal';
import { useUiWords } from '../ui/words';
import { CAUSES, useCauseWords } from './words';

/** Says in the reader's language why something has failed. Beside its field, a cause needs no field's name. */
export function useCause() {
  const t = useCauseWords();
  const ui = useUiWords();
  return (error: unknown, { isAtField = false } = {}): string => {
    if (!(error instanceof Refusal)) return ui('unexpected');
    const { code = '', values, field } = error.details;
    if (!Object.hasOwn(CAUSES, code)) return error.message || ui('noAnswer');
    return field && !isAtField ? `${field}: ${t(code, values)}` : t(code, values);
  };
}
