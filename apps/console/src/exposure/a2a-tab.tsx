import { Alert, Checkbox, Fieldset, Grid, Stack, Switch, Textarea, TextInput } from '@mantine/core';
import { IconIdOff, IconInfoCircle } from '@tabler/icons-react';
import { z } from 'zod';
import { useDraft } from '../draft/draft';
import { Manifest } from '../draft/manifest';
import { ManifestForm, useManifestFields } from '../revisions/manifest-form';
import { CopyLine } from '../ui/copying';
import { Facts } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { Empty } from '../ui/states';
import { Status } from '../ui/status';
import { useStored } from '../ui/stored';
import { useWorkflow } from '../workflows/current';
import { WithCode } from '../workflows/with-code';
import { useExposureWords } from './words';

const DEFAULT_VERSION = '1.0';

function Settings() {
  const t = useExposureWords();
  const workflow = useWorkflow();
  const { manifest, isEditable, change } = useDraft();
  const { text, flag } = useManifestFields();
  const isExposed = manifest.has(['a2a']);
  // Switching it off and on again brings its skills and comments back.
  const [withdrawn, setWithdrawn] = useStored(`withdrawn ${workflow.id}`, z.string());
  function toggle() {
    const earlier = new Manifest([{ path: manifest.path, content: withdrawn ?? '' }]);
    setWithdrawn(manifest.file.content);
    change(isExposed ? manifest.setting(['a2a'], undefined) : manifest.restoring('a2a', earlier));
  }
  return (
    <ManifestForm>
      <Switch
        size="md"
        label={t('expose')}
        description={t('exposeWhy')}
        checked={isExposed}
        disabled={!isEditable}
        onChange={toggle}
      />
      <Alert role="note" icon={<IconInfoCircle />}>
        {t('saveOrDeploy')}
      </Alert>
      {isExposed && (
        <>
          <TextInput
            label={t('name')}
            description={t('nameDefault')}
            placeholder={workflow.name}
            {...text(['a2a', 'name'])}
          />
          <Textarea
            label={t('description')}
            description={t('descriptionWhy')}
            autosize
            minRows={2}
            {...text(['a2a', 'description'])}
          />
          <TextInput
            label={t('version')}
            maw={160}
            placeholder={DEFAULT_VERSION}
            {...text(['a2a', 'version'])}
          />
          <Fieldset legend={t('capabilities')}>
            <Stack gap="sm">
              <Checkbox
                label={t('streaming')}
                description={t('streamingWhy')}
                {...flag(['a2a', 'capabilities', 'streaming'])}
              />
              <Checkbox
                label={t('push')}
                description={t('pushWhy')}
                {...flag(['a2a', 'capabilities', 'pushNotifications'])}
              />
              <Checkbox label={t('listed')} description={t('listedWhy')} {...flag(['a2a', 'listed'])} />
            </Stack>
          </Fieldset>
        </>
      )}
    </ManifestForm>
  );
}

function Card() {
  const t = useExposureWords();
  const { cardId, url, state } = useWorkflow();
  if (cardId === null || url === null)
    return <Empty icon={IconIdOff} title={t('noCard')} description={t('noCardWhy')} />;
  const link = (
    <TextLink to="/agents/$cardId" params={{ cardId: String(cardId) }}>
      {t('cardNumber', { id: cardId })}
    </TextLink>
  );
  const isActive = state === 'serving';
  return (
    <Facts
      facts={[
        [t('card'), link],
        [
          t('state'),
          <Status tone={isActive ? 'good' : 'idle'}>{t(isActive ? 'active' : 'inactive')}</Status>,
        ],
        [t('address'), <CopyLine text={url} />],
      ]}
    />
  );
}

export function A2aTab() {
  const t = useExposureWords();
  return (
    <WithCode>
      <Grid>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Section title={t('settings')}>
            <Settings />
          </Section>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Section title={t('card')}>
            <Card />
          </Section>
        </Grid.Col>
      </Grid>
    </WithCode>
  );
}
