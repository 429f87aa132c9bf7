import { Button, Code, Input, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { parseExactJson } from '@moim/protocol/numbers';
import { IconPlus, IconTool } from '@tabler/icons-react';
import { Refusal } from '../api/refusal';
import { useDraft } from '../draft/draft';
import { isMapping } from '../draft/yaml-nodes';
import { ManifestForm, useManifestFields } from '../revisions/manifest-form';
import { CopyLine } from '../ui/copying';
import { DataTable } from '../ui/data-table';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { Section } from '../ui/page';
import { useWorkflow } from '../workflows/current';
import { WithCode } from '../workflows/with-code';
import { useExposureWords } from './words';

const TOOLS = ['mcp', 'tools'];
const FIRST_SCHEMA = { type: 'object', properties: { question: { type: 'string' } } };

/** The index after the last tool's adds one. */
function EditTool({ index }: { index: number }) {
  const t = useExposureWords();
  const { manifest } = useDraft();
  const { set } = useManifestFields();
  const tool = [...TOOLS, index];
  const isNew = !manifest.has(tool);
  const initial = {
    name: manifest.textAt([...tool, 'name']),
    description: manifest.textAt([...tool, 'description']),
    schema: JSON.stringify(
      isNew ? FIRST_SCHEMA : (manifest.valueAt([...tool, 'inputSchema']) ?? {}),
      null,
      2,
    ),
  };
  function apply({ name, description, schema }: typeof initial) {
    let inputSchema: unknown;
    try {
      inputSchema = parseExactJson(schema);
    } catch (error) {
      throw new Refusal(400, t('notJson', { cause: String(error) }));
    }
    // Spreading keeps the keys in their order.
    const before = manifest.valueAt(tool);
    return Promise.resolve(
      set(tool, {
        ...(isMapping(before) && before),
        name: name.trim(),
        description: description || undefined,
        inputSchema,
      }),
    );
  }
  return (
    <FormDialog
      label={t(isNew ? 'addTool' : 'edit')}
      verb={t('apply')}
      look={isNew ? { variant: 'default', leftSection: <IconPlus size={16} /> } : IN_ROW}
      initial={initial}
      causeAt="schema"
      submit={apply}
    >
      {(form) => (
        <>
          <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
          <Textarea label={t('description')} autosize {...form.getInputProps('description')} />
          <Textarea
            label={t('schema')}
            description={t('schemaWhy')}
            autosize
            maxRows={16}
            spellCheck={false}
            styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
            {...form.getInputProps('schema')}
          />
        </>
      )}
    </FormDialog>
  );
}

function Tools() {
  const t = useExposureWords();
  const { manifest, isEditable } = useDraft();
  const { set, errorAt } = useManifestFields();
  const indexes = manifest.indexesAt(TOOLS);
  const nameOf = (index: number) => (
    <>
      <Code>{manifest.textAt([...TOOLS, index, 'name'])}</Code>
      {errorAt([...TOOLS, index]) && <Input.Error mt={4}>{errorAt([...TOOLS, index])}</Input.Error>}
    </>
  );
  const changes = (index: number) => (
    <>
      <EditTool index={index} />
      <Button {...IN_ROW} onClick={() => set([...TOOLS, index], undefined)}>
        {t('remove')}
      </Button>
    </>
  );
  return (
    <Section
      title={t('tools')}
      description={t('toolsWhy')}
      actions={isEditable && manifest.isReadable && <EditTool index={indexes.length} />}
    >
      <ManifestForm>
        <DataTable
          label={t('tools')}
          rows={indexes}
          keyOf={(index) => index}
          empty={{ icon: IconTool, title: t('noTools') }}
          actions={isEditable ? changes : undefined}
          columns={[
            { title: t('name'), cell: nameOf },
            {
              title: t('description'),
              cell: (index) => manifest.textAt([...TOOLS, index, 'description']) || null,
            },
            {
              title: t('arguments'),
              cell: (index) =>
                manifest.keysAt([...TOOLS, index, 'inputSchema', 'properties']).join(', ') || null,
            },
          ]}
        />
      </ManifestForm>
    </Section>
  );
}

export function McpTab() {
  const t = useExposureWords();
  const { mcpUrl } = useWorkflow();
  return (
    <WithCode>
      <Stack>
        <Tools />
        <Section title={t('endpoint')} description={t('endpointWhy')}>
          {mcpUrl ? <CopyLine text={mcpUrl} /> : <Text size="sm">{t('noEndpoint')}</Text>}
        </Section>
      </Stack>
    </WithCode>
  );
}
