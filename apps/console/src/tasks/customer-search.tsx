import { Autocomplete, Button, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { hooks } from '../api/client';
import type { NamedCustomer } from './chosen-customer';
import { useTaskWords } from './words';

interface CustomerSearchProps {
  chosen: NamedCustomer | undefined;
  onChoice: (customer: NamedCustomer | undefined) => void;
}

/** A subject is personal data, so it is kept out of the address. Each search is audited, so it waits for the button. */
export function CustomerSearch({ chosen, onChoice }: CustomerSearchProps) {
  const t = useTaskWords();
  const names = hooks.useQuery('get', '/api/admin/issuers').data?.issuers.map(({ name }) => name) ?? [];
  const [typedIssuer, setIssuer] = useState(chosen?.issuer);
  const [subject, setSubject] = useState(chosen?.subject ?? '');
  const issuer = typedIssuer ?? names[0] ?? '';
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onChoice({ issuer: issuer.trim(), subject });
      }}
    >
      <Group align="flex-end" gap="xs">
        <Autocomplete
          label={t('issuer')}
          placeholder={t('nameOrUrl')}
          data={names}
          filter={({ options }) => options}
          value={issuer}
          onChange={setIssuer}
        />
        <TextInput
          label={t('subject')}
          autoComplete="off"
          value={subject}
          onChange={({ target }) => setSubject(target.value)}
        />
        <Button type="submit" variant="default" disabled={!issuer.trim() || !subject}>
          {t('findCustomer')}
        </Button>
        {chosen && (
          <Button variant="subtle" onClick={() => onChoice(undefined)}>
            {t('everybody')}
          </Button>
        )}
      </Group>
    </form>
  );
}
