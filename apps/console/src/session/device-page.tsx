import { Alert, Button, Group, Paper, Stack, Table, Text, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconAlertTriangle, IconCheck, IconX } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { answerOf, api } from '../api/client';
import { useFormats } from '../language/formats';
import { Failure } from '../ui/failure';
import { Page } from '../ui/page';
import { useServerForm } from '../ui/server-form';
import { useMe } from './me';
import { useSessionWords } from './words';

type Request = Answer<'lookUpDevice'> & { userCode: string };

/** The code is always typed. Were it taken from the address, a stranger could send a link with their own. */
function CodeForm({ onFound }: { onFound: (request: Request) => void }) {
  const t = useSessionWords();
  const { form, request, error, onSubmit } = useServerForm(
    {
      initial: { userCode: '' },
      submit: async (body) => ({
        ...body,
        ...(await answerOf(api.POST('/api/admin/me/device/look-up', { body }))),
      }),
      causeAt: 'userCode',
    },
    onFound,
  );
  return (
    <form onSubmit={onSubmit}>
      <Stack>
        <TextInput
          label={t('userCode')}
          description={t('userCodeWhere')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
          {...form.getInputProps('userCode')}
        />
        <Failure error={error} />
        <Button type="submit" loading={request.isPending}>
          {t('continue')}
        </Button>
      </Stack>
    </form>
  );
}

function Facts({ request }: { request: Request }) {
  const t = useSessionWords();
  const formats = useFormats();
  const facts = [
    [t('machine'), request.machine],
    [
      t('machineAddress'),
      t(request.sameAddress ? 'sameAddress' : 'otherAddress', { address: request.address }),
    ],
    [t('askedAt'), formats.moment(request.createdAt)],
    [t('signedInUntil'), formats.moment(request.signedInUntil)],
  ];
  return (
    <Table variant="vertical" layout="fixed" aria-label={t('deviceRequest')}>
      <Table.Tbody>
        {facts.map(([name, value]) => (
          <Table.Tr key={name}>
            <Table.Th scope="row" w="40%">
              {name}
            </Table.Th>
            <Table.Td style={{ overflowWrap: 'anywhere' }}>{value}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Decision({ request, onRestart }: { request: Request; onRestart: () => void }) {
  const t = useSessionWords();
  const { name } = useMe();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (approved: boolean) =>
      answerOf(api.POST('/api/admin/me/device/decision', { body: { userCode: request.userCode, approved } })),
  });
  if (data) {
    return (
      <Alert
        role="status"
        color={data.approved ? 'teal' : 'gray'}
        icon={data.approved ? <IconCheck /> : <IconX />}
      >
        {t(data.approved ? 'deviceApproved' : 'deviceDenied')}
      </Alert>
    );
  }
  return (
    <Stack>
      <Text size="sm">{t('deviceAsks', { name })}</Text>
      <Facts request={request} />
      <Alert role="note" color="yellow" icon={<IconAlertTriangle />}>
        {t('deviceWarning')}
      </Alert>
      <Failure error={error} retry={onRestart} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" disabled={isPending} onClick={() => mutate(false)}>
          {t('deny')}
        </Button>
        <Button disabled={isPending} onClick={() => mutate(true)}>
          {t('approve')}
        </Button>
      </Group>
    </Stack>
  );
}

export function DevicePage() {
  const t = useSessionWords();
  const [request, setRequest] = useState<Request>();
  return (
    <Page title={t('device')}>
      <Paper withBorder p="md" maw={520}>
        {request ? (
          <Decision request={request} onRestart={() => setRequest(undefined)} />
        ) : (
          <CodeForm onFound={setRequest} />
        )}
      </Paper>
    </Page>
  );
}
