import { Drawer } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { lazy, Suspense } from 'react';
import { useDraft } from '../draft/draft';
import { Loading } from '../ui/states';
import { useTestWords } from './words';

const TestRun = lazy(async () => ({ default: (await import('./test-run')).TestRun }));

const FULL_HEIGHT = {
  content: { display: 'flex', flexDirection: 'column' },
  body: { display: 'flex', flexDirection: 'column', gap: 8, flex: 1, minHeight: 0 },
} as const;

/** Only a saved revision can run, so opening it saves the changes. */
export function useTestPanel() {
  const navigate = useNavigate();
  const { isDirty, save } = useDraft();
  const show = (test: 'open' | undefined) => navigate({ to: '.', search: (search) => ({ ...search, test }) });
  return {
    isOpen: useSearch({ from: '/shell/workflows/$workflowId' }).test === 'open' && !isDirty,
    async open() {
      if (!isDirty || (await save())) await show('open');
    },
    close: () => void show(undefined),
  };
}

export function TestPanel() {
  const t = useTestWords();
  const { isOpen, close } = useTestPanel();
  const { base: revision } = useDraft();
  return (
    <Drawer
      opened={isOpen}
      onClose={close}
      title={t('title', { revision })}
      position="right"
      size={720}
      styles={FULL_HEIGHT}
      overlayProps={{ backgroundOpacity: 0.25 }}
    >
      <Suspense fallback={<Loading />}>
        {isOpen && <TestRun key={revision} revision={revision} close={close} />}
      </Suspense>
    </Drawer>
  );
}
