import { IconTopologyStar3 } from '@tabler/icons-react';
import { hooks } from '../api/client';
import { GrantActions, GrantStatus, useGrants } from '../grants/grant-actions';
import { useFormats } from '../language/formats';
import { DataTable } from '../ui/data-table';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useAgentWords } from './words';

/** The workflows at the other end of an agent's calls: those that call it, or those that it calls. */
export function AgentCalls({ workflow, end }: { workflow: string; end: 'caller' | 'callee' }) {
  const t = useAgentWords();
  const formats = useFormats();
  const grants = useGrants().data?.grants;
  const grantFor = ({ caller, callee }: { caller: string; callee: string }) =>
    grants?.find((each) => each.caller === caller && each.callee === callee);
  const query = hooks.useQuery('get', '/api/admin/agents/calls');
  const [own, title, none] =
    end === 'caller'
      ? (['callee', 'callers', 'noCallers'] as const)
      : (['caller', 'callees', 'noCallees'] as const);
  return (
    <Section title={t(title)}>
      <Loaded query={query}>
        {({ calls }) => (
          <DataTable
            label={t(title)}
            rows={calls.filter((call) => call[own] === workflow)}
            keyOf={(call) => call[end]}
            empty={{ icon: IconTopologyStar3, title: t(none) }}
            actions={(call) => {
              const grant = grantFor(call);
              return grant && <GrantActions grant={grant} />;
            }}
            columns={[
              { title: t('workflow'), cell: (call) => call[end] },
              {
                title: t('grant'),
                cell: (call) =>
                  call.grant ? <GrantStatus state={call.grant} {...grantFor(call)} /> : t('byKey'),
              },
              { title: t('calls'), cell: ({ recentCalls }) => formats.number(recentCalls), numeric: true },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
