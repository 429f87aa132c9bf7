import type { Command } from 'commander';
import { wholeNumber } from '../arguments';
import { progress, result, table } from '../output';
import { answerOf, connect } from '../platform/admin-api';
import { addExternalAgentCommands } from './external';

interface SearchOptions {
  tag?: string;
  after?: number;
  limit: number;
}

export function addAgentCommands(program: Command): void {
  const agents = program.command('agents').description('find agents, and register ones that run elsewhere');

  agents
    .command('search', { isDefault: true })
    .alias('list')
    .description("search your tenants' agents and others' listed ones, by name, description, skill and tag")
    .argument('[WORDS...]')
    .option('--tag <TAG>', 'only agents that have a skill with exactly that tag')
    .option('--after <CARD>', 'only agents with a higher card id', wholeNumber(0, 2 ** 31 - 1))
    .option('--limit <N>', 'how many', wholeNumber(1, 200), 100)
    .action(async (words: string[], options: SearchOptions) => {
      const params = { query: { ...options, q: words.join(' ') } };
      const found = await answerOf((await connect()).GET('/api/admin/agents', { params }));
      const shown = table(
        found.agents,
        {
          CARD: ({ cardId }) => cardId,
          WORKFLOW: ({ workflow }) => workflow,
          STATE: ({ active, externalHealth, listed }) =>
            [active ? 'active' : 'stopped', externalHealth, !listed && 'unlisted'].filter(Boolean).join(', '),
          AGENT: ({ name, description }) => (name === description ? name : `${name}: ${description}`),
        },
        'There are no such agents.',
      );
      result(found.agents, shown);
      if (found.agents.length === options.limit)
        progress(`There may be more. Add --after ${found.agents.at(-1)?.cardId}.`);
    });

  agents
    .command('calls')
    .description('show which agents call yours, and which yours call')
    .action(async () => {
      const { calls } = await answerOf((await connect()).GET('/api/admin/agents/calls'));
      const shown = table(
        calls,
        {
          CALLER: ({ caller }) => caller,
          CALLEE: ({ callee }) => callee,
          GRANT: ({ grant }) => grant,
          'RECENT CALLS': ({ recentCalls }) => recentCalls,
          LATEST: ({ lastCallAt }) => lastCallAt,
        },
        'No agent calls yours, and yours call none.',
      );
      result(calls, shown);
    });

  addExternalAgentCommands(agents);
}
