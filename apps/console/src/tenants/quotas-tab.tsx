import { NumberInput, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { api, hooks } from '../api/client';
import { useFormats } from '../language/formats';
import { useMe } from '../session/me';
import { FormDialog } from '../ui/dialogs';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useTenant } from './tenant-page';
import { useTenantWords } from './words';

type Quotas = Answer<'getQuotas'>;

const ROUTE = '/api/admin/tenants/{tenant}/quotas';

const GIB = 1024 ** 3;

/** How many of the API's units make one that people use. */
const UNITS = { workflows: 1, cpu: 1000, memory: GIB, turns: 1, storage: GIB };
const NAMES = Object.keys(UNITS) as (keyof typeof UNITS)[];

function EditQuotas({ quotas, version }: Quotas) {
  const t = useTenantWords();
  const tenant = useTenant();
  const initial = Object.fromEntries(
    NAMES.map((name) => [name, quotas[name] === undefined ? '' : quotas[name] / UNITS[name]]),
  );
  function save(values: typeof initial) {
    const limits = NAMES.flatMap((name) =>
      values[name] === '' ? [] : [[name, Math.round(Number(values[name]) * UNITS[name])] as const],
    );
    return api.PUT(ROUTE, {
      params: { path: { tenant } },
      body: { quotas: Object.fromEntries(limits), version },
    });
  }
  return (
    <FormDialog
      label={t('editQuotas')}
      verb={t('save')}
      description={t('emptyIsNone')}
      look={{ variant: 'default' }}
      initial={initial}
      submit={save}
    >
      {(form) =>
        NAMES.map((name) => (
          <NumberInput
            key={name}
            label={UNITS[name] === GIB ? `${t(name)} (GiB)` : t(name)}
            hideControls
            allowDecimal={UNITS[name] > 1}
            {...form.getInputProps(name)}
          />
        ))
      }
    </FormDialog>
  );
}

function Use({
  name,
  used,
  limit,
}: {
  name: (typeof NAMES)[number];
  used: number;
  limit: number | undefined;
}) {
  const t = useTenantWords();
  const formats = useFormats();
  const amountOf = (amount: number) =>
    UNITS[name] === GIB ? formats.bytes(amount) : formats.number(amount / UNITS[name]);
  const share = limit === undefined ? 0 : used >= limit ? 1 : used / limit;
  return (
    <Stack gap={4}>
      <Text size="sm" c="dimmed">
        {t(name)}
      </Text>
      <Text fz={22} fw={600}>
        {amountOf(used)}
      </Text>
      <Progress aria-label={t(name)} value={100 * share} color={share > 0.9 ? 'red.7' : undefined} />
      <Text size="xs" c="dimmed">
        {limit === undefined ? t('unlimited') : t('of', { limit: amountOf(limit) })}
      </Text>
    </Stack>
  );
}

export function QuotasTab() {
  const t = useTenantWords();
  const tenant = useTenant();
  const { may } = useMe();
  const query = hooks.useQuery('get', ROUTE, { params: { path: { tenant } } });
  return (
    <Section
      title={t('quotas')}
      description={t('quotasWhy')}
      actions={may('administrator') && query.data && <EditQuotas {...query.data} />}
    >
      <Loaded query={query}>
        {({ quotas, use }) => (
          <SimpleGrid cols={{ base: 2, sm: 3, lg: 5 }} spacing="xl">
            {NAMES.map((name) => (
              <Use key={name} name={name} used={use[name]} limit={quotas[name]} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Section>
  );
}
