import type { Answer } from '@moim/admin-client';
import { holdsExactNumber } from '@moim/protocol/numbers';
import { MutationCache, QueryCache, QueryClient, replaceEqualDeep } from '@tanstack/react-query';
import { hooks } from './client';
import { hasStatus, Refusal } from './refusal';

export const LOGIN = hooks.queryOptions('get', '/api/admin/login');

/** How often something that people watch is read again. */
export const LIVE = { refetchInterval: 3000 };

/** A wrong password is a 401 too, so the server is asked whether the session has ended. */
function noticeSignOut(error: Error): void {
  if (hasStatus(error, 401)) void queries.invalidateQueries(LOGIN);
}

export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError: noticeSignOut,
    // Any change may show anywhere. A refusal too may mean that what is shown is out of date.
    onSettled(_data, error, _variables, _result, { meta }) {
      if (!meta?.refreshesItself && !hasStatus(error, 400, 401)) void refresh();
    },
  }),
  defaultOptions: {
    // A browser that is offline may still reach a Moim on its own machine.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      retry: (failures, error) => error instanceof Refusal && error.isOutage && failures < 2,
      // Sharing would copy an exact number that has changed as if it were an object.
      structuralSharing: (before, now) => (holdsExactNumber(now) ? now : replaceEqualDeep(before, now)),
    },
  },
});

export const isSignedIn = (): boolean =>
  queries.getQueryData<Answer<'getLoginMethods'>>(LOGIN.queryKey)?.signedIn === true;

export const refresh = (): Promise<void> => queries.invalidateQueries();
