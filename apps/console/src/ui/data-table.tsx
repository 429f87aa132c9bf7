import { Box, DataList, Group, Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormats } from '../language/formats';
import { Empty, type EmptyProps } from './states';
import { useUiWords } from './words';

interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  numeric?: boolean;
  /** It stays on one line, although another column would take the room. */
  isShort?: boolean;
}

interface DataTableProps<Row> {
  label: string;
  rows: Row[];
  keyOf: (row: Row) => string | number;
  columns: Column<Row>[];
  actions?: (row: Row) => ReactNode;
  /** For a list that can be empty. */
  empty?: EmptyProps;
}

export function DataTable<Row>({ label, rows, keyOf, columns, actions, empty }: DataTableProps<Row>) {
  const t = useUiWords();
  if (rows.length === 0 && empty) return <Empty {...empty} />;
  return (
    <Box role="group" aria-label={label} tabIndex={0} pos="relative" style={{ overflowX: 'auto' }}>
      <Table
        aria-label={label}
        className={actions && 'with-actions'}
        verticalSpacing="xs"
        miw={actions ? undefined : columns.length * 110}
        highlightOnHover
      >
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, numeric }) => (
              <Table.Th key={title} ta={numeric ? 'right' : undefined}>
                {title}
              </Table.Th>
            ))}
            {actions && (
              <Table.Th className="row-actions">
                <VisuallyHidden>{t('actions')}</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={keyOf(row)}>
              {columns.map(({ title, cell, numeric, isShort }) => (
                <Table.Td
                  key={title}
                  data-title={title}
                  ta={numeric ? 'right' : undefined}
                  style={{ whiteSpace: isShort ? 'nowrap' : undefined }}
                >
                  <div>{cell(row) ?? '–'}</div>
                </Table.Td>
              ))}
              {actions && (
                <Table.Td className="row-actions">
                  <Group gap={6} justify="flex-end">
                    {actions(row)}
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}

/** Labelled values. One that is null, undefined or false is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <DataList labelWidth={130}>
      {facts
        .filter(([, value]) => value !== null && value !== undefined && value !== false)
        .map(([label, value]) => (
          <DataList.Item key={label}>
            <DataList.ItemLabel>{label}</DataList.ItemLabel>
            <DataList.ItemValue miw={0}>{value}</DataList.ItemValue>
          </DataList.Item>
        ))}
    </DataList>
  );
}

export function Moment({ at }: { at: string }) {
  const formats = useFormats();
  return (
    <time dateTime={at} style={{ whiteSpace: 'nowrap' }}>
      {formats.moment(at)}
    </time>
  );
}
