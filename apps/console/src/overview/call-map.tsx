import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import { Box } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconTopologyStar3 } from '@tabler/icons-react';
import { useId, useMemo } from 'react';
import { hooks } from '../api/client';
import { useGrantWords } from '../grants/words';
import { useFormats } from '../language/formats';
import { Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { clipped } from './labels';
import { useOverviewWords } from './words';

type Call = Answer<'listAgentCalls'>['calls'][number];

const NODE = { width: 150, height: 44 };

function arrange(calls: Call[]) {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', nodesep: 16, ranksep: 70, marginx: 2, marginy: 2 });
  for (const { caller, callee } of calls) {
    for (const name of [caller, callee]) graph.setNode(name, { ...NODE });
    graph.setEdge(caller, callee, { width: 72, height: 18, labelpos: 'c' });
  }
  layout(graph);
  return graph;
}

function Node({ name, at: { x = 0, y = 0 } }: { name: string; at: NodeLabel }) {
  const [tenant, workflow] = name.split('/');
  return (
    <g transform={`translate(${x} ${y})`} textAnchor="middle" aria-hidden>
      <title>{name}</title>
      <rect
        x={-NODE.width / 2}
        y={-NODE.height / 2}
        {...NODE}
        rx={8}
        fill="var(--moim-subtle)"
        stroke="var(--moim-line)"
      />
      <text y={-1} fontSize={13} fontWeight={600} fill="currentColor">
        {clipped(workflow)}
      </text>
      <text y={14} fontSize={11} fill="var(--mantine-color-dimmed)">
        {clipped(tenant)}
      </text>
    </g>
  );
}

function Edge({ call, at: { points = [], x, y }, arrow }: { call: Call; at: EdgeLabel; arrow: string }) {
  const t = useOverviewWords();
  const grants = useGrantWords();
  const formats = useFormats();
  const { caller, callee, grant, recentCalls } = call;
  const isBarred = grant !== null && grant !== 'granted';
  const label = isBarred ? grants(grant) : formats.number(recentCalls);
  return (
    <g role="img" aria-label={t('edge', { caller, callee, label })}>
      <polyline
        points={points.map((point) => `${point.x},${point.y}`).join(' ')}
        fill="none"
        stroke="var(--mantine-color-indigo-4)"
        strokeWidth={1.5}
        strokeLinejoin="round"
        strokeDasharray={isBarred ? '4 4' : undefined}
        markerEnd={`url(#${arrow})`}
      />
      <text
        x={x}
        y={y}
        dy={4}
        textAnchor="middle"
        fontSize={12}
        fill="currentColor"
        stroke="var(--mantine-color-body)"
        strokeWidth={8}
        strokeLinejoin="round"
        paintOrder="stroke"
      >
        {label}
      </text>
    </g>
  );
}

function Drawing({ calls }: { calls: Call[] }) {
  const t = useOverviewWords();
  const arrow = useId();
  const graph = useMemo(() => arrange(calls), [calls]);
  const { width, height } = graph.graph();
  return (
    <Box role="group" aria-label={t('map')} tabIndex={0} mah={520} ta="center" style={{ overflow: 'auto' }}>
      <svg width={width} height={height}>
        <marker id={arrow} viewBox="0 0 8 8" refX={8} refY={4} markerWidth={6} markerHeight={6} orient="auto">
          <path d="M0 0 8 4 0 8z" fill="var(--mantine-color-indigo-4)" />
        </marker>
        {calls.map((call) => (
          <Edge
            key={`${call.caller} ${call.callee}`}
            call={call}
            at={graph.edge(call.caller, call.callee)}
            arrow={arrow}
          />
        ))}
        {graph.nodes().map((name) => (
          <Node key={name} name={name} at={graph.node(name)} />
        ))}
      </svg>
    </Box>
  );
}

/** With `around`, only the calls of that workflow and to it. */
export function CallMap({ around }: { around: string | undefined }) {
  const t = useOverviewWords();
  const query = hooks.useQuery('get', '/api/admin/agents/calls');
  return (
    <Section title={t('map')} description={t('mapWhy')}>
      <Loaded query={query}>
        {({ calls: all }) => {
          const calls = around
            ? all.filter(({ caller, callee }) => caller === around || callee === around)
            : all;
          return calls.length > 0 ? (
            <Drawing calls={calls} />
          ) : (
            <Empty icon={IconTopologyStar3} title={t('noCalls')} />
          );
        }}
      </Loaded>
    </Section>
  );
}
