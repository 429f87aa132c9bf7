import type { Answer } from '@moim/admin-client';
import { formatRoughSize } from '@moim/service/units';
import { progress, result } from '../output';
import { answerOf, connect } from '../platform/admin-api';

type Remembered = Answer<'getMemory'>;

const linesOf = (items: Remembered['memory']['items']) =>
  items.map(({ key, content }) => `  ${JSON.stringify(key)}: ${content}`);

const describeSaved = (name: string, { items, savedAt }: Remembered['memory']) =>
  items.length === 0 ? [`${name} is empty.`] : [`${name}, last changed at ${savedAt}:`, ...linesOf(items)];

const describe = ({ chatId, memory, userMemory, state }: Remembered) =>
  [
    `The conversation's chatId is ${chatId}.`,
    ...describeSaved('Its memory', memory),
    ...(userMemory ? describeSaved("Its customer's userMemory", userMemory) : []),
    ...(state.items.length > 0 ? [`Its agent's state, ${formatRoughSize(state.bytes)}:`] : []),
    ...linesOf(state.items),
  ].join('\n');

export async function showMemory(taskId: string, { all }: { all?: boolean }): Promise<void> {
  const api = await connect();
  const path = { taskId };
  const remembered = await answerOf(api.GET('/api/admin/tasks/{taskId}/memory', { params: { path } }));
  let { state } = remembered;
  while (all && state.next !== null) {
    const params = { path, query: { after: state.next } };
    const page = await answerOf(api.GET('/api/admin/tasks/{taskId}/memory/state', { params }));
    state = { ...page, items: [...state.items, ...page.items] };
  }
  result({ ...remembered, state }, describe({ ...remembered, state }));
  if (state.next !== null) progress('That is the start of the state. --all shows the rest.');
}
