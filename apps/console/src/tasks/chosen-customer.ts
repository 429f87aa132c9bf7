import { useQuery } from '@tanstack/react-query';
import { queries } from '../api/queries';

export interface NamedCustomer {
  issuer: string;
  subject: string;
}

const KEY = ['chosen customer'];

/** It is kept with the answers, and not in the address or the history. So it is gone after a reload. */
export const chooseCustomer = (customer: NamedCustomer | undefined): void =>
  void queries.setQueryData(KEY, { customer });

/** The customer whose tasks the lists show. */
export function useChosenCustomer(): NamedCustomer | undefined {
  const none: { customer?: NamedCustomer } = {};
  return useQuery({ queryKey: KEY, queryFn: () => none, staleTime: 'static', initialData: none }).data
    .customer;
}
