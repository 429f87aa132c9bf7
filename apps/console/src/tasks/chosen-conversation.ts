import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { z } from 'zod';

/** The conversation whose tasks a list shows. A caller's own text may be personal, so only a UUID goes into the address. */
export function useChosenConversation(inAddress: string | undefined) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState<string>();
  function choose(name: string | undefined) {
    const conversation = z.guid().safeParse(name).data;
    setTyped(conversation ? undefined : name);
    void navigate({
      to: '.',
      search: (search) => ({ ...search, conversation, before: undefined }),
      replace: true,
    });
  }
  return [inAddress ?? typed, choose] as const;
}
