/**
 * Gives a `test` for steps that build on each other. Each chapter first plays the earlier ones that have not run yet,
 * and none runs twice. So any chapter can run alone, and Jest can take them in any order.
 */
export function story(): (name: string, body: () => Promise<void>) => void {
  let playSoFar = () => Promise.resolve();
  return (name, body) => {
    const playEarlier = playSoFar;
    let played: Promise<void> | undefined;
    playSoFar = () => (played ??= playEarlier().then(body));
    test(name, playSoFar);
  };
}
