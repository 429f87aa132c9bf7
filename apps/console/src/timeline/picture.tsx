/** A table whose last column is a picture: a block for each of the user's turns, and in it a row for each task and tool. */
import './timeline.css';
import { Box, Group, Stack, VisuallyHidden } from '@mantine/core';
import {
  type Bar,
  type Block,
  blocksOf,
  endOf,
  type Lane,
  type Stretch,
  type TimedTask,
  type Timeline,
} from '@moim/admin-client';
import { isInterrupted, isSettled, isTerminal } from '@moim/protocol/model';
import type { CSSProperties, ReactNode } from 'react';
import { useFormats } from '../language/formats';
import { TextLink } from '../ui/links';
import { useUiWords } from '../ui/words';
import { type Tie, tiesOf } from './ties';
import { useTimelineWords } from './words';

type Ink = 'wait' | 'submitted' | 'working' | 'within' | 'asks' | 'error' | 'gap' | 'suspended' | 'lineage';

const QUARTERS = [0.25, 0.5, 0.75, 1];

const withVariables = (style: CSSProperties, variables: Record<`--${string}`, string | number>) => ({
  ...style,
  ...variables,
});

const inked = (ink: Ink, style: CSSProperties) => ({
  'data-ink': ink,
  style: withVariables(style, { '--ink': `var(--${ink})` }),
});

/** Where a moment lies in its block, in percent. */
const placeIn = ({ wait, endMs }: Block, atMs: number) =>
  Math.min(100, Math.max(0, (100 * (atMs - wait.startMs)) / Math.max(1e-3, endMs - wait.startMs)));

function extentIn(block: Block, fromMs: number, toMs: number): CSSProperties {
  const left = Math.min(99.5, placeIn(block, fromMs));
  return { left: `${left}%`, width: `${Math.max(0, placeIn(block, toMs) - left)}%` };
}

export function useAgentName() {
  const t = useTimelineWords();
  return ({ workflow, agentId }: TimedTask) => workflow ?? t('foreign', { id: agentId ?? '' });
}

function Stroke({ block, stretch, ink, label }: { block: Block; stretch: Stretch; ink: Ink; label: string }) {
  const text = `${label}: ${useFormats().duration(stretch.durationMs)}`;
  return (
    <div
      role="img"
      aria-label={text}
      title={text}
      {...inked(ink, extentIn(block, stretch.startMs, endOf(stretch)))}
    />
  );
}

interface RowProps {
  label: ReactNode;
  title?: string;
  depth: number;
  isMinor?: boolean;
  timeMs?: number;
  children?: ReactNode;
}

function Row({ label, title, depth, isMinor, timeMs, children }: RowProps) {
  const formats = useFormats();
  return (
    <tr data-minor={isMinor}>
      <th scope="row" title={title} style={withVariables({}, { '--depth': depth })}>
        {label}
      </th>
      <td>{timeMs !== undefined && formats.duration(timeMs)}</td>
      <td>
        <div className="timeline-track">{children}</div>
      </td>
    </tr>
  );
}

/** A model's tokens stand under its stroke, because a long label is cut short. */
function Usage({ block, bar }: { block: Block; bar: Bar }) {
  const t = useTimelineWords();
  const formats = useFormats();
  const { tokens, firstTokenMs } = bar;
  if (!tokens) return null;
  const counts = { input: formats.number(tokens.input), output: formats.number(tokens.output) };
  const text = [
    t(tokens.estimated ? 'estimatedTokens' : 'tokens', counts),
    ...(firstTokenMs === null ? [] : [t('firstToken', { time: formats.duration(firstTokenMs) })]),
  ].join(' · ');
  const from = placeIn(block, bar.startMs);
  return (
    <div className="timeline-usage" title={text}>
      <span style={{ flexBasis: `${from}%` }} />
      <span>{text}</span>
    </div>
  );
}

function BarRow({ block, lane, bar }: { block: Block; lane: Lane; bar: Bar }) {
  const t = useTimelineWords();
  const { kind, name, waitsFor, error, cutOff, times } = bar;
  const label = [
    t(kind),
    waitsFor ? t(waitsFor, { name: name ?? '' }) : name?.replace('_OTHER', ''),
    error,
    cutOff && t('cutOff'),
    times && t('times', { count: times }),
  ]
    .filter(Boolean)
    .join(' · ');
  const inks: Partial<Record<Bar['kind'], Ink>> = {
    gap: 'gap',
    recovery: 'gap',
    push: 'asks',
    queue: 'submitted',
    suspension: 'suspended',
  };
  return (
    <Row label={label} title={label} depth={lane.depth + bar.depth + 1} isMinor timeMs={bar.busyMs}>
      <Stroke block={block} stretch={bar} ink={error ? 'error' : (inks[kind] ?? 'within')} label={label} />
      <Usage block={block} bar={bar} />
    </Row>
  );
}

/** The lines that lead to a task's row: from its caller's, and from those whose artifacts it was given. */
function Ties({ block, lane, lineage }: { block: Block; lane: Lane; lineage: Tie[] }) {
  const t = useTimelineWords();
  const nameOf = useAgentName();
  const rowOf = (wanted: Lane) =>
    block.lanes
      .slice(0, block.lanes.indexOf(wanted))
      .reduce((rows, { bars, omitted }) => rows + 1 + bars.length + Math.sign(omitted), 0);
  const laneOf = (id: string | null | undefined) => block.lanes.find(({ task }) => task.id === id);
  const lineTo = (other: Lane, style: CSSProperties) =>
    withVariables(style, { '--rows': rowOf(lane) - rowOf(other) });
  const [caller, startMs] = [laneOf(lane.task.parentTaskId), lane.states[0]?.startMs ?? 0];
  const sources = new Map(
    lineage.filter(({ taskId }) => taskId === lane.task.id).map((tie) => [tie.source.taskId, tie.startMs]),
  );
  return (
    <>
      {caller && (
        <div className="timeline-tie" style={lineTo(caller, { left: `${placeIn(block, startMs)}%` })} />
      )}
      {[...sources].map(([id, atMs]) => {
        const source = laneOf(id);
        const label = t('fedBy', { source: source ? nameOf(source.task) : (id ?? '') });
        const madeMs = Math.min(atMs, source?.states.at(-1)?.startMs ?? atMs);
        return (
          <div key={id}>
            {source && (
              <div
                className="timeline-tie"
                data-lineage
                style={lineTo(source, extentIn(block, madeMs, atMs))}
              />
            )}
            <div
              className="timeline-mark"
              role="img"
              aria-label={label}
              title={label}
              style={{ left: `${placeIn(block, atMs)}%` }}
            />
          </div>
        );
      })}
    </>
  );
}

function LaneRows({ block, lane, lineage }: { block: Block; lane: Lane; lineage: Tie[] }) {
  const t = useTimelineWords();
  const ui = useUiWords();
  const nameOf = useAgentName();
  const { task, depth, states, bars, omitted } = lane;
  const [name, outcome] = [nameOf(task), states.at(-1)?.state];
  const busyMs = states
    .filter(({ state }) => !isSettled(state))
    .reduce((sum, { durationMs }) => sum + durationMs, 0);
  const inkOf = (state: TimedTask['state']): Ink => {
    if (state === 'working') return outcome === 'failed' ? 'error' : 'working';
    return isInterrupted(state) ? 'asks' : 'submitted';
  };
  const label = (
    <>
      {task.own && depth > 0 ? (
        <TextLink to="/tasks/$taskId/timeline" params={{ taskId: task.id }}>
          {name}
        </TextLink>
      ) : (
        name
      )}
      <Box component="span" c="dimmed" fw={400} ml="xs">
        {outcome && ui(outcome)}
      </Box>
    </>
  );
  return (
    <>
      <Row label={label} title={name} depth={depth} timeMs={busyMs}>
        {states
          .filter(({ state }) => !isTerminal(state))
          .map((stretch, index) => (
            <Stroke
              key={index}
              block={block}
              stretch={stretch}
              ink={inkOf(stretch.state)}
              label={ui(stretch.state)}
            />
          ))}
        <Ties block={block} lane={lane} lineage={lineage} />
      </Row>
      {bars.map((bar, index) => (
        <BarRow key={index} block={block} lane={lane} bar={bar} />
      ))}
      {omitted > 0 && <Row label={t('omitted', { count: omitted })} depth={depth + 1} isMinor />}
    </>
  );
}

function BlockTable({ block, number, lineage }: { block: Block; number: number; lineage: Tie[] }) {
  const t = useTimelineWords();
  const formats = useFormats();
  const { wait, endMs, lanes } = block;
  return (
    <Box
      role="group"
      aria-label={t('turn', { number })}
      tabIndex={0}
      pos="relative"
      style={{ overflowX: 'auto' }}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{t('turn', { number })}</th>
            <th scope="col">
              <VisuallyHidden>{t('time')}</VisuallyHidden>
            </th>
            <th scope="col">
              <VisuallyHidden>{t('picture')}</VisuallyHidden>
              <div className="timeline-ticks" aria-hidden>
                {QUARTERS.map((share) => (
                  <span key={share}>{formats.duration(share * (endMs - wait.startMs))}</span>
                ))}
              </div>
            </th>
          </tr>
        </thead>
        <tbody>
          <Row label={t('userWaits')} depth={0} timeMs={wait.durationMs}>
            <Stroke block={block} stretch={wait} ink="wait" label={t('userWaits')} />
          </Row>
          {lanes.map((lane) => (
            <LaneRows key={lane.task.id} block={block} lane={lane} lineage={lineage} />
          ))}
        </tbody>
      </table>
    </Box>
  );
}

export function TimelinePicture({ timeline }: { timeline: Timeline }) {
  const t = useTimelineWords();
  const ui = useUiWords();
  const lineage = tiesOf(timeline).filter(({ kind }) => kind === 'lineage');
  const legend: [Ink, string][] = [
    ['submitted', ui('submitted')],
    ['working', ui('working')],
    ['within', t('within')],
    ['suspended', t('suspension')],
    ['asks', t('asks')],
    ['error', t('error')],
    ['gap', t('gap')],
    ['lineage', t('lineageMark')],
  ];
  return (
    <Stack className="timeline">
      {blocksOf(timeline).map((block, index) => (
        <BlockTable key={index} block={block} number={index + 1} lineage={lineage.filter(block.holds)} />
      ))}
      <Group component="ul" aria-label={t('legend')} m={0} px={6} fz="xs" c="dimmed" style={{ rowGap: 4 }}>
        {legend.map(([ink, label]) => (
          <Group component="li" key={ink} gap={6}>
            <span {...inked(ink, { width: 14, height: 10 })} />
            {label}
          </Group>
        ))}
      </Group>
    </Stack>
  );
}
