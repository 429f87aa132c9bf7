/** A break is accepted by its name, in a comment in the changelog's section on upgrading from that release. */
export function disagreements(breaks: string[], changelog: string, version: string): string[] {
  const [, rest = ''] = changelog.split(`### Upgrading from ${version}\n`);
  const [section = ''] = rest.split(/^#{1,3} /m);
  const named = [...section.matchAll(/<!-- break: (.*?) -->/g)].map(([, name = '']) => name);
  return [
    ...breaks.filter((each) => !named.includes(each)).map((each) => `not named: ${each}`),
    ...named.filter((each) => !breaks.includes(each)).map((each) => `named, but no break: ${each}`),
  ];
}
