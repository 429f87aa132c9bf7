import './logs.css';
import type { Answer } from '@moim/admin-client';
import { IconTerminal2 } from '@tabler/icons-react';
import { type QueryKey, useQuery } from '@tanstack/react-query';
import stripAnsi from 'strip-ansi';
import { useFormats } from '../language/formats';
import { shortIdOf } from '../tasks/ids';
import { TextLink } from '../ui/links';
import { Empty } from '../ui/states';
import { useStickToEnd } from '../ui/stick-to-end';
import { useLogWords } from './words';

export type Line = Answer<'readLogs'>['lines'][number];
export type ReadLines = (query: { after?: number; limit: number }) => Promise<{ lines: Line[] }>;

const MOST_LINES = 1000;
/** Now and then all lines are read again, because an erasure may have taken some. */
const READS_BEFORE_WHOLE = 15;

/** The latest lines, and then each second those that have come since. */
export function useLog(key: QueryKey, read: ReadLines, isLive = true) {
  return useQuery({
    queryKey: ['log', ...key],
    async queryFn({ client, queryKey }) {
      const { data = [], dataUpdateCount = 0 } = client.getQueryState<Line[]>(queryKey) ?? {};
      const known = dataUpdateCount % READS_BEFORE_WHOLE === 0 ? [] : data;
      const { lines } = await read({ after: known.at(-1)?.id, limit: MOST_LINES });
      // More has come than is shown, so the lines between are skipped.
      if (known.length > 0 && lines.length === MOST_LINES) return (await read({ limit: MOST_LINES })).lines;
      return [...known, ...lines].slice(-MOST_LINES);
    },
    enabled: ({ state }) => isLive || state.data === undefined,
    refetchInterval: 1000,
    // An erasure may have taken lines since.
    gcTime: 0,
  });
}

export function LogLines({
  lines,
  height,
  linksTasks,
  isPast,
}: {
  lines: Line[];
  height: string;
  linksTasks?: boolean;
  /** They are read from the top, and each shows its day. */
  isPast?: boolean;
}) {
  const t = useLogWords();
  const formats = useFormats();
  const sticking = useStickToEnd();
  if (lines.length === 0) return <Empty icon={IconTerminal2} title={t('none')} description={t('noneWhy')} />;
  return (
    <div
      className="log"
      role="log"
      aria-label={t('title')}
      aria-live="off"
      tabIndex={0}
      style={{ maxHeight: height }}
      {...(isPast ? {} : sticking)}
    >
      <div>
        {lines.map(({ id, at, level, taskId, text }) => (
          <div key={id} className="log-line" data-level={level}>
            <time dateTime={at} title={formats.moment(at)}>
              {isPast ? formats.moment(at) : formats.clock(at)}
            </time>
            <span className="log-level">{level}</span>
            <samp>{stripAnsi(text)}</samp>
            {linksTasks && taskId && (
              <TextLink
                to="/tasks/$taskId"
                params={{ taskId }}
                aria-label={t('task', { task: shortIdOf(taskId) })}
                underline="always"
              >
                {shortIdOf(taskId)}
              </TextLink>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
