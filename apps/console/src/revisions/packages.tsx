import { useDraft } from '../draft/draft';
import { hooks, under } from '../api/client';
import { LIVE } from '../api/queries';
import { CodeBlock } from '../ui/copying';
import { Section } from '../ui/page';
import { useWorkflow } from '../workflows/current';
import { useRevisionWords } from './words';

/** What the environment of the revision that serves has, or else that of the latest. */
export function Packages() {
  const t = useRevisionWords();
  const workflow = useWorkflow();
  const { latest } = useDraft();
  const revision = workflow.revision ?? latest;
  const { data } = hooks.useQuery(
    'get',
    '/api/admin/workflows/{workflowId}/revisions/{revision}/packages',
    under(workflow, { revision }),
    LIVE,
  );
  if (!data?.packages?.length) return null;
  const title = t('packages', { revision });
  return (
    <Section title={title}>
      <CodeBlock label={title} text={data.packages.join('\n')} />
    </Section>
  );
}
