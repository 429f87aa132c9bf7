import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { hasStatus, Refusal } from '../api/refusal';
import { useCause } from '../causes/translation';
import { useUiWords } from './words';

type CauseAt<Field> = Field | ((refusal: Refusal) => Field | undefined);

export interface ServerFormOptions<Values, Result> {
  initial: Values;
  submit: (values: Values) => Promise<Result>;
  /** The field that a refusal of the input is about, when it names none. */
  causeAt?: CauseAt<keyof Values & string>;
}

/** The keys in a field's name, such as `allowedIps[0]` or `quotas.cpu`. */
export const pathOf = (field = ''): string[] => field.split(/[.[\]]+/);

function placeOf(error: unknown, fields: string[], causeAt?: CauseAt<string>) {
  if (!(error instanceof Refusal) || error.details.code === 'changed-meanwhile') return undefined;
  const named = pathOf(error.details.field).find((name) => fields.includes(name));
  if (named) return { field: named, isAtField: true };
  const field = typeof causeAt === 'function' ? causeAt(error) : hasStatus(error, 400, 404, 409) && causeAt;
  return field && !error.isOutage ? { field, isAtField: false } : undefined;
}

/** A browser takes spaces for a value. */
const blankFieldIn = (form: HTMLFormElement | undefined) =>
  [...(form?.querySelectorAll<HTMLInputElement>('[required]:enabled') ?? [])].find(
    ({ type, value }) => type !== 'password' && value.trim() === '',
  )?.dataset.path;

/** A form that the server checks. A cause goes beside its field, or else into `error`, and what was typed stays. */
export function useServerForm<Values extends Record<string, unknown>, Result>(
  { initial, submit, causeAt }: ServerFormOptions<Values, Result>,
  onDone?: (result: Result) => void,
) {
  const t = useUiWords();
  const form = useForm<Values>({ initialValues: initial });
  const causeOf = useCause();
  const locate = (error: unknown) => placeOf(error, Object.keys(initial), causeAt);
  function blame(field: string, cause: string): void {
    form.setErrors({ [field]: cause });
    form.getInputNode(field)?.focus();
  }
  const request = useMutation({
    mutationFn: submit,
    onSuccess: (result) => onDone?.(result),
    onError(error) {
      const place = locate(error);
      if (place) blame(place.field, causeOf(error, place));
    },
  });
  return {
    form,
    request,
    error: locate(request.error) ? null : request.error,
    onSubmit: form.onSubmit((values, event) => {
      // React hands an event on through a dialog, to a form that the dialog's button stands in.
      event?.stopPropagation();
      const blank = blankFieldIn(event?.currentTarget);
      if (blank) blame(blank, t('required'));
      else if (!request.isPending) request.mutate(values);
    }),
  };
}
