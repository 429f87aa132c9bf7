import type { Command } from 'commander';
import { result } from '../output';

interface Description {
  name: string;
  aliases: string[];
  group: string;
  description: string;
  arguments: { name: string; required: boolean }[];
  options: {
    flags: string;
    names: string[];
    description: string;
    choices?: string[];
    default: unknown;
    required: boolean;
  }[];
}

function describe(command: Command, path: string[], group: string): Description[] {
  const own = {
    name: path.join(' '),
    aliases: command.aliases().map((alias) => path.with(-1, alias).join(' ')),
    group,
    description: command.description(),
    arguments: command.registeredArguments.map((each) => ({ name: each.name(), required: each.required })),
    options: command.options.map((option) => ({
      flags: option.flags,
      names: [option.short, option.long].filter((name) => name !== undefined),
      description: option.description,
      choices: option.argChoices,
      default: option.defaultValue as unknown,
      required: option.mandatory,
    })),
  };
  const inner = command.commands.flatMap((each) =>
    describe(each, [...path, each.name()], group || each.helpGroup()),
  );
  return [own, ...inner];
}

export function addCommandsCommand(program: Command): void {
  program
    .command('commands')
    .description('list every command. With --json, also its arguments and flags')
    .action(() => {
      const commands = describe(program, ['moim'], '');
      result({ commands }, commands.map(({ name }) => name).join('\n'));
    });
}
