import { type QueryKey, useInfiniteQuery } from '@tanstack/react-query';

interface Listing<Item, Cursor> {
  key: QueryKey;
  size: number;
  read: (after: Cursor | undefined) => Promise<Item[]>;
  cursorOf: (last: Item) => Cursor;
  refetchInterval?: number;
  gcTime?: number;
}

/** A list that grows by a page at a time. */
export function usePages<Item, Cursor>({ key, size, read, cursorOf, ...timing }: Listing<Item, Cursor>) {
  return useInfiniteQuery<Item[], Error, Item[], QueryKey, Cursor | undefined>({
    queryKey: key,
    queryFn: ({ pageParam }) => read(pageParam as Cursor | undefined),
    initialPageParam: undefined,
    getNextPageParam(page) {
      const last = page[size - 1];
      return last === undefined ? undefined : cursorOf(last);
    },
    select: ({ pages }) => pages.flat(),
    ...timing,
  });
}
