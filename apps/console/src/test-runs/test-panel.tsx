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

/** The address names the revision, so that nobody else's save changes what is being tested. Going back starts none. */
function useShowTest() {
  const navigate = useNavigate();
  return (test: number | undefined) =>
    void navigate({ to: '.', search: (search) => ({ ...search, test }), replace: true });
}

/** Only a saved revision can run, so it saves the changes first. */
export function useOpenTest() {
  const show = useShowTest();
  const { isDirty, saved, save } = useDraft();
  return async () => show(isDirty ? await save('test') : saved.number);
}

export function TestPanel() {
  const t = useTestWords();
  const show = useShowTest();
  const { test: revision } = useSearch({ from: '/shell/workflows/$workflowId' });
  const close = () => show(undefined);
  return (
    <Drawer
      opened={revision !== undefined}
      onClose={close}
      title={revision && t('title', { revision })}
      position="right"
      size={720}
      styles={FULL_HEIGHT}
      overlayProps={{ backgroundOpacity: 0.25 }}
    >
      <Suspense fallback={<Loading />}>
        {revision && <TestRun key={revision} revision={revision} close={close} />}
      </Suspense>
    </Drawer>
  );
}
