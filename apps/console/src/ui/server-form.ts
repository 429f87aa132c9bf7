import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { hasStatus, Refusal } from '../api/client';
import { useServerWords } from '../causes/translation';

export interface ServerFormOptions<Values, Result> {
  initial: Values;
  submit: (values: Values) => Promise<Result>;
  /** The field that a refusal of the input is about, when it names none. */
  causeAt?: (keyof Values & string) | ((refusal: Refusal) => keyof Values & string);
}

/** A cause about one value begins with its path, as in `allowedIps[0]: …` or `quotas.cpu: …`. */
export function splitCause(message: string): { path: string[]; cause: string } {
  const [, path, cause = message] = /^([\w.[\]]+): (.*)$/s.exec(message) ?? [];
  return { path: path?.split(/[.[\]]+/) ?? [], cause };
}

function placeOf(error: unknown, fields: string[], causeAt?: string | ((refusal: Refusal) => string)) {
  if (!(error instanceof Refusal) || !hasStatus(error, 400, 404, 409)) return undefined;
  const { path, cause } = splitCause(error.problem?.message ?? error.message);
  const field = path.find((name) => fields.includes(name));
  if (field) return { field, cause };
  return causeAt && { field: typeof causeAt === 'string' ? causeAt : causeAt(error), cause: error.message };
}

/** A form that the server checks. A cause goes beside its field, or else into `error`, and what was typed stays. */
export function useServerForm<Values extends Record<string, unknown>, Result>(
  { initial, submit, causeAt }: ServerFormOptions<Values, Result>,
  onDone?: (result: Result) => void,
) {
  const form = useForm<Values>({ initialValues: initial });
  const translated = useServerWords();
  const locate = (error: unknown) => placeOf(error, Object.keys(initial), causeAt);
  const request = useMutation({
    mutationFn: submit,
    onSuccess: (result) => onDone?.(result),
    onError(error) {
      const place = locate(error);
      if (!place) return;
      form.setErrors({ [place.field]: translated(place.cause) });
      form.getInputNode(place.field)?.focus();
    },
  });
  return {
    form,
    request,
    error: locate(request.error) ? null : request.error,
    onSubmit: form.onSubmit((values, event) => {
      // React hands an event on through a dialog, to a form that the dialog's button stands in.
      event?.stopPropagation();
      if (!request.isPending) request.mutate(values);
    }),
  };
}

/** A field of type `datetime-local`, as the API takes it. */
export const momentOf = (local: string): string | undefined =>
  local ? new Date(local).toISOString() : undefined;
