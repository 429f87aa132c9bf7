import { Button, type ButtonProps, Group, Modal, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { isSignedIn } from '../api/queries';
import { Failure } from './failure';
import { type ServerFormOptions, useServerForm } from './server-form';
import { useUiWords } from './words';

/** How the button of a table's row looks. */
export const IN_ROW: ButtonProps = { variant: 'default', size: 'compact-sm' };

interface Opener {
  /** The text of the button that opens the dialog. */
  label: string;
  look?: ButtonProps;
  title?: string;
  description?: string;
  /** The text of the button that submits it. By default the label. */
  verb?: string;
  dangerous?: boolean;
}

interface FormDialogProps<Values extends Record<string, unknown>, Result>
  extends Opener, ServerFormOptions<Values, Result> {
  children?: (form: UseFormReturnType<Values>) => ReactNode;
  /** Shown in the form's place afterwards. Without it the dialog closes. */
  outcome?: (result: Result) => ReactNode;
}

interface Frame {
  close: () => void;
  /** Keeps it open: a request cannot be called back, and its outcome may be shown only once. */
  hold: (isHeld: boolean) => void;
}

function DialogForm<Values extends Record<string, unknown>, Result>({
  close,
  hold,
  ...current
}: FormDialogProps<Values, Result> & Frame) {
  const t = useUiWords();
  // The page is read again meanwhile. With its newer version, a form of older values would undo somebody's change.
  const [props] = useState(current);
  const { label, verb = label, description, dangerous, children, outcome } = props;
  const { form, request, error, onSubmit } = useServerForm(props, outcome ? undefined : close);
  const isHeld = request.isPending || request.isSuccess;
  useEffect(() => hold(isHeld), [hold, isHeld]);
  if (outcome && request.isSuccess) {
    return (
      <Stack>
        {outcome(request.data)}
        <Button onClick={close} ml="auto" autoFocus>
          {t('done')}
        </Button>
      </Stack>
    );
  }
  return (
    <form onSubmit={onSubmit}>
      <Stack>
        {description && <Text size="sm">{description}</Text>}
        {children?.(form)}
        <Failure error={error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={isHeld} onClick={close}>
            {t('cancel')}
          </Button>
          <Button type="submit" color={dangerous ? 'red.9' : undefined} loading={isHeld}>
            {verb}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** A button, and the form that it opens. The form acts on what the page showed at that moment. */
export function FormDialog<Values extends Record<string, unknown>, Result>(
  props: FormDialogProps<Values, Result>,
) {
  const { label, look, title = label } = props;
  const [openings, setOpenings] = useState(0);
  const [opened, { open, close }] = useDisclosure(false, { onOpen: () => setOpenings(openings + 1) });
  const [isHeld, hold] = useState(false);
  // Escape reaches every open dialog, also one that lies under the request to sign in.
  const dismiss = () => !isHeld && isSignedIn() && close();
  return (
    <>
      <Button {...look} onClick={open}>
        {label}
      </Button>
      <Modal
        opened={opened}
        onClose={dismiss}
        title={title}
        closeOnClickOutside={false}
        withCloseButton={!isHeld}
      >
        <DialogForm key={openings} {...props} close={close} hold={hold} />
      </Modal>
    </>
  );
}

/** A button that asks first. */
export function ConfirmDialog(
  props: Opener & { submit: () => Promise<unknown>; children?: () => ReactNode },
) {
  return <FormDialog dangerous initial={{}} {...props} />;
}
