import { Text } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import type { ReactNode } from 'react';
import { useFormats } from '../language/formats';
import { DataTable } from '../ui/data-table';
import { useCostWords } from './words';

type Spending = Answer<'getCost'>['total'];

export interface CostRow {
  key: string;
  name: ReactNode;
  spending: Spending;
}

interface CostTableProps {
  label: string;
  heading: string;
  rows: CostRow[];
  /** It gets a row if there are several others. */
  total?: Spending;
  currency: string | null;
}

export function CostTable({ label, heading, rows, total, currency }: CostTableProps) {
  const t = useCostWords();
  const formats = useFormats();
  const countOf = (
    title: string,
    key: 'calls' | `${'input' | 'cacheRead' | 'cacheWrite' | 'output'}Tokens`,
  ) => ({
    title,
    cell: ({ spending }: CostRow) => formats.number(spending[key]),
    numeric: true,
  });
  const costOf = ({ spending: { cost, unpricedModels } }: CostRow) => {
    if (cost === null || currency === null) return t('unpriced');
    const amount = formats.money(cost, currency);
    return unpricedModels.length > 0 ? t('partlyPriced', { amount }) : amount;
  };
  const sum = total && rows.length > 1 ? [{ key: '', name: <b>{t('total')}</b>, spending: total }] : [];
  return (
    <DataTable<CostRow>
      label={label}
      rows={[...rows, ...sum]}
      keyOf={({ key }) => key}
      columns={[
        { title: heading, cell: ({ name }) => name },
        countOf(t('calls'), 'calls'),
        countOf(t('input'), 'inputTokens'),
        countOf(t('cacheRead'), 'cacheReadTokens'),
        countOf(t('cacheWrite'), 'cacheWriteTokens'),
        countOf(t('output'), 'outputTokens'),
        { title: t('cost'), cell: costOf, numeric: true, isShort: true },
      ]}
    />
  );
}

export function Remark({ children }: { children: ReactNode }) {
  return (
    <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  );
}

export function UnpricedModels({ total: { unpricedModels } }: { total: Spending }) {
  const t = useCostWords();
  return unpricedModels.length > 0 && <Remark>{t('noPrice', { models: unpricedModels.join(', ') })}</Remark>;
}
