/** The start of a task's id is its time, so its end tells tasks apart. */
export const shortIdOf = (taskId: string): string => taskId.slice(-8);
