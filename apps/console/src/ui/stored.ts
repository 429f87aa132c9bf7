import { useCallback, useState } from 'react';
import type { z } from 'zod';

function read<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
  return schema.safeParse(JSON.parse(sessionStorage.getItem(key) ?? 'null')).data;
}

/** State that outlives a reload of its tab, and ends with the tab. `key` stays the same for a component's life. */
export function useStored<Value>(key: string, schema: z.ZodType<Value>) {
  const [value, setValue] = useState(() => read(key, schema));
  const store = useCallback(
    (next: Value | undefined) => {
      setValue(next);
      sessionStorage.removeItem(key);
      try {
        if (next !== undefined) sessionStorage.setItem(key, JSON.stringify(next));
      } catch {
        // It is past the browser's quota, and lasts only as long as the page.
      }
    },
    [key],
  );
  return [value, store] as const;
}
