import { useCallback, useState } from 'react';
import type { z } from 'zod';
import { tabStorage } from '../tab-storage';

/** State that outlives a reload of its tab, and ends with the tab. `key` stays the same for a component's life. */
export function useStored<Value>(key: string, schema: z.ZodType<Value>) {
  const [value, setValue] = useState(() => schema.safeParse(tabStorage.read(key)).data);
  const store = useCallback(
    (next: Value | undefined) => {
      setValue(next);
      tabStorage.remove(key);
      try {
        if (next !== undefined) tabStorage.write(key, next);
      } catch {
        // It is past the browser's quota, and lasts only as long as the page.
      }
    },
    [key],
  );
  return [value, store] as const;
}
