import { drain } from './draining';

test('a tunnel is closed in a pause after an answer, and not while it waits for one or while that flows', async () => {
  const connections = new Map<number, any>();
  const rising = () => {
    let bytes = 0;
    return () => ++bytes;
  };
  const add = (id: number, read: () => number, written: () => number) =>
    connections.set(id, {
      get bytesRead() {
        return read();
      },
      get bytesWritten() {
        return written();
      },
      destroySoon: () => connections.delete(id),
    });
  const [IDLE, WAITING, STREAMING] = [1, 2, 3];
  const request = rising();
  add(
    IDLE,
    () => 1,
    () => 1,
  );
  add(
    WAITING,
    () => Math.min(request(), 2),
    () => 1,
  );
  add(STREAMING, () => 1, rising());

  await drain(connections, 1500);
  expect([...connections.keys()]).toEqual([WAITING, STREAMING]);
});
