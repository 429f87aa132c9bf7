import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useMe } from '../session/me';
import { useTenant } from './tenant-page';

/** Nobody hands out a permission that they lack, so only one's own are offered. */
export function PermissionChoice(props: MultiSelectProps) {
  const tenant = useTenant();
  const own = useMe().tenants.find(({ name }) => name === tenant)?.permissions;
  return <MultiSelect data={own?.toSorted()} searchable hidePickedOptions {...props} />;
}
