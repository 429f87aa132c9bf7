import { Button, Code, Textarea, TextInput } from '@mantine/core';
import { IconPlus, IconVariable } from '@tabler/icons-react';
import { Refusal } from '../api/refusal';
import { useDraft } from '../draft/draft';
import { DataTable } from '../ui/data-table';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { Section } from '../ui/page';
import { ManifestForm, useManifestFields } from './manifest-form';
import { useRevisionWords } from './words';

function AddVariable() {
  const t = useRevisionWords();
  const { manifest } = useDraft();
  const fields = useManifestFields();
  function add(values: { name: string; value: string }) {
    const name = values.name.trim();
    if (!/^[A-Za-z_]\w*$/.test(name)) throw new Refusal(400, t('badName'));
    if (manifest.has(['env', name])) throw new Refusal(400, t('taken'));
    return Promise.resolve(fields.set(['env', name], values.value));
  }
  return (
    <FormDialog
      label={t('addVariable')}
      verb={t('add')}
      look={{ variant: 'default', leftSection: <IconPlus size={16} /> }}
      initial={{ name: '', value: '' }}
      causeAt="name"
      submit={add}
    >
      {(form) => (
        <>
          <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
          <Textarea label={t('value')} autosize maxRows={8} {...form.getInputProps('value')} />
        </>
      )}
    </FormDialog>
  );
}

export function Variables() {
  const t = useRevisionWords();
  const { manifest, isEditable } = useDraft();
  const fields = useManifestFields();
  const removal = (name: string) => (
    <Button {...IN_ROW} onClick={() => fields.set(['env', name], undefined)}>
      {t('remove')}
    </Button>
  );
  return (
    <Section
      title={t('env')}
      description={t('envWhy')}
      actions={isEditable && manifest.isReadable && <AddVariable />}
    >
      <ManifestForm>
        <DataTable
          label={t('env')}
          rows={manifest.keysAt(['env'])}
          keyOf={(name) => name}
          empty={{ icon: IconVariable, title: t('noEnv') }}
          actions={isEditable ? removal : undefined}
          columns={[
            { title: t('name'), cell: (name) => <Code>{name}</Code> },
            {
              title: t('value'),
              cell: (name) => (
                <Textarea
                  aria-label={t('valueOf', { name })}
                  autosize
                  maxRows={6}
                  {...fields.text(['env', name], { mayBeEmpty: true })}
                />
              ),
            },
          ]}
        />
      </ManifestForm>
    </Section>
  );
}
