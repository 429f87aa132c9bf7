import { formatSize } from '@moim/service';
import {
  type MemoryChange,
  type MemoryPatch,
  NO_CUSTOMER,
  type Owner,
  splitMemory,
  type TurnInput,
  USER_PREFIX,
} from '@moim/tasks';
import type { WorkerSettings } from '../settings';
import type { MemoryOutput } from './output-schema';

export type MemoryLimits = Pick<WorkerSettings, 'MOIM_MAX_MEMORY_SIZE' | 'MOIM_MAX_STATE_SIZE'>;
export type MemoryInput = Pick<TurnInput, 'conversationId' | 'caller' | 'customerId' | 'memory'>;

/** By key. */
type MemorySizes = Map<string, number>;

const entrySize = (key: string, value: string) => Buffer.byteLength(key) + Buffer.byteLength(value);

const sizesOf = (memory: TurnInput['memory']): MemorySizes =>
  new Map(Object.entries(memory).map(([key, value]) => [key, entrySize(key, value)]));

/** Checks what a turn wants remembered: both memories, and a hosted agent's state. */
export class MemoryCheck {
  private readonly conversationId: string;
  private readonly owner: Owner;
  private readonly memorySizes: MemorySizes;
  private readonly userMemorySizes: MemorySizes;

  constructor(
    private readonly limits: MemoryLimits,
    workflowId: number,
    { conversationId, caller, customerId, memory }: MemoryInput,
  ) {
    this.conversationId = conversationId;
    this.owner = { workflowId, caller, customerId };
    const { ofConversation, ofUser } = splitMemory(memory);
    this.memorySizes = sizesOf(ofConversation);
    this.userMemorySizes = sizesOf(ofUser);
  }

  changeOf({ memory = {}, memoryRead = {}, agentState }: MemoryOutput): MemoryChange | undefined {
    if (Object.keys(memory).length === 0 && !agentState) return undefined;
    const [patch, read] = [splitMemory(memory), splitMemory(memoryRead)];
    const ofUser = { owner: this.owner, patch: patch.ofUser, read: read.ofUser };
    return {
      conversationId: this.conversationId,
      patch: patch.ofConversation,
      read: read.ofConversation,
      ofUser: Object.keys(patch.ofUser).length > 0 ? ofUser : undefined,
      state: agentState && { ...agentState, limitBytes: this.limits.MOIM_MAX_STATE_SIZE },
      limitBytes: this.limits.MOIM_MAX_MEMORY_SIZE,
    };
  }

  faultOf(patch: MemoryPatch | undefined): string | undefined {
    if (!patch) return undefined;
    if (
      this.owner.customerId === NO_CUSTOMER &&
      Object.keys(patch).some((key) => key.startsWith(USER_PREFIX))
    )
      return 'A task without a customer has no userMemory.';
    const { ofConversation, ofUser } = splitMemory(patch);
    const tooLarge = (name: string) =>
      `${name} is larger than the limit of ${formatSize(this.limits.MOIM_MAX_MEMORY_SIZE)}.`;
    if (!this.fits(this.memorySizes, ofConversation)) return tooLarge('memory');
    return this.fits(this.userMemorySizes, ofUser) ? undefined : tooLarge('userMemory');
  }

  /** Memory can be past a limit that has been lowered. It may then stay as large as it is, so there is a way back. */
  private fits(sizes: MemorySizes, patch: MemoryPatch): boolean {
    const total = () => sizes.values().reduce((sum, size) => sum + size, 0);
    const before = total();
    for (const [key, value] of Object.entries(patch))
      sizes.set(key, value === null ? 0 : entrySize(key, value));
    return total() <= Math.max(before, this.limits.MOIM_MAX_MEMORY_SIZE);
  }
}
