import type { Answer } from '@moim/admin-client';
import { createContext, use } from 'react';

type Me = Answer<'getMe'>;

export type Permission = Me['tenants'][number]['permissions'][number];

export const MeContext = createContext<Me | undefined>(undefined);

/** Puts off the request to sign in again, until the function that it returns is called. */
export const PutOffSignIn = createContext<() => () => void>(() => () => undefined);

/** Who is signed in. It decides only what is offered: the server decides what is allowed. */
export function useMe() {
  const me = use(MeContext);
  if (!me) throw new Error('Only a page behind the gate has somebody signed in.');
  const tenantsWith = (permission: Permission) =>
    me.tenants.filter(({ permissions }) => permissions.includes(permission)).map(({ name }) => name);
  return {
    ...me,
    tenantsWith,
    /** In that tenant, or without one in any. It may be given as part of a `tenant/name`. */
    may: (need: Permission | 'administrator', tenant?: string): boolean => {
      if (need === 'administrator') return me.administrator;
      return tenantsWith(need).some((name) => tenant === undefined || name === tenant.split('/')[0]);
    },
  };
}
