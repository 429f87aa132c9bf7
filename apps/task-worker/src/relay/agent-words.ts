/** An external agent's messages as the statuses of the task here. */
import { isPlainText, isPlatformKey, isSpoken, type Part, type RemoteMessage, textOf } from '@moim/protocol';
import type { StatusEvent } from '@moim/tasks';

export type Words = Pick<StatusEvent, 'text' | 'parts' | 'metadata'>;

export const hasContent = (part: Part): boolean => !('text' in part) || part.text !== '';

/** Every part keeps its place and its metadata. Only plain texts with nothing between them are joined. */
export function wordsOf(message: RemoteMessage | undefined): Words {
  const parts = message?.parts.filter(hasContent) ?? [];
  const own = Object.entries(message?.metadata ?? {}).filter(([key]) => !isPlatformKey(key));
  const metadata = own.length > 0 ? Object.fromEntries(own) : undefined;
  return parts.every(isPlainText) ? { text: textOf(parts) || undefined, metadata } : { parts, metadata };
}

/** They may be the tokens of one sentence or whole sentences, and A2A does not say which. So none is left out. */
export function joinReports(reports: Part[][]): string {
  let [joined, isOpen] = ['', true];
  for (const text of reports.map((parts) => textOf(parts.filter(isSpoken))).filter(Boolean)) {
    joined += isOpen || /^\s/.test(text) ? text : `\n${text}`;
    isOpen = /\s/.test(text.slice(-1));
  }
  return joined;
}
