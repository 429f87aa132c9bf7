import { IconSearch } from '@tabler/icons-react';
import type { QueryKey } from '@tanstack/react-query';
import { usePages } from '../api/pages';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { type Line, LogLines, type ReadLines } from './log-lines';
import { useLogWords } from './words';

const PAGE = 500;

interface PeriodLinesProps {
  logKey: QueryKey;
  read: ReadLines;
  height: string;
  linksTasks: boolean;
}

/** The lines from a time on, oldest first, a page at a time. */
export function PeriodLines({ logKey, read, ...looks }: PeriodLinesProps) {
  const t = useLogWords();
  const pages = usePages({
    key: ['log period', ...logKey],
    size: PAGE,
    cursorOf: ({ id }: Line) => id,
    read: async (after = 0) => (await read({ after, limit: PAGE })).lines,
    // An erasure may have taken lines since.
    gcTime: 0,
  });
  return (
    <>
      <Loaded query={pages}>
        {(lines) =>
          lines.length === 0 ? (
            <Empty icon={IconSearch} title={t('noneThen')} />
          ) : (
            <LogLines lines={lines} isPast {...looks} />
          )
        }
      </Loaded>
      <ShowMore pages={pages} label={t('later')} />
    </>
  );
}
