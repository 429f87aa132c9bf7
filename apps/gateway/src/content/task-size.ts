import type { Artifact, Message, Part, SendRequest, Task } from '@moim/protocol';

const jsonSize = (value: unknown) => (value === undefined ? 0 : JSON.stringify(value).length);

const sum = <Item>(items: Item[], sizeOf: (item: Item) => number) =>
  items.reduce((total, item) => total + sizeOf(item), 0);

function partSize(part: Part): number {
  const content = 'text' in part ? part.text : 'raw' in part ? part.raw : undefined;
  return content === undefined ? jsonSize(part) : content.length + jsonSize(part.metadata);
}

const contentSize = ({ parts, metadata }: Pick<Message | Artifact, 'parts' | 'metadata'>) =>
  sum(parts, partSize) + jsonSize(metadata);

export const sizeOfRequest = ({ message, metadata }: SendRequest): number =>
  contentSize(message) + jsonSize(metadata);

/** About how large a task is, found without writing its texts and files out. */
export const sizeOfTask = ({ history, artifacts }: Task): number =>
  sum(history, contentSize) + sum(artifacts, contentSize);
