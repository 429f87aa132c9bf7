import { duration } from '@moim/service/units';
import type { Command } from 'commander';
import { amountOf, repeated } from '../arguments';
import { confirms, isInteractive } from '../input';
import { CliError, progress, result, write } from '../output';
import { connect, waitWithoutLimit } from '../platform/admin-api';
import { Application, isUnsettled } from './apply';
import { type Input, readInput } from './input';
import { describeFault, describePlan, isChange, isLeftOver, type Outcome } from './report';

interface Options {
  filename: string[];
  source?: string;
  tenant?: string;
  dryRun?: boolean;
  prune?: boolean;
  allowEmpty?: boolean;
  adopt?: boolean;
  yes?: boolean;
  timeout?: number;
}

const DEFAULT_SOURCE = 'moim apply';
const DEFAULT_TIMEOUT_MS = 30 * 60_000;

async function inputOf({ filename, source, prune, allowEmpty }: Options): Promise<Input> {
  if (prune && source === undefined)
    throw new CliError(
      '--prune needs --source, so that it prunes only what these files have declared before.',
    );
  const input = await readInput(filename);
  if (input.skipped.length > 0)
    progress(`Skipped, because they are not Moim's: ${input.skipped.join(', ')}.`);
  if (input.documents.length === 0 && !allowEmpty)
    throw new CliError(
      `There is no declaration in ${filename.join(', ')}. If you mean that, pass --allow-empty.`,
    );
  return input;
}

function fail(faults: Outcome[], { documents }: Input, message: string, value: object): void {
  for (const fault of faults) {
    if (fault.problem?.detail) progress(fault.problem.detail);
    progress(describeFault(fault, documents));
  }
  progress(`moim: ${message}`);
  result({ ...value, error: { message } });
  process.exitCode = 1;
}

async function apply(options: Options): Promise<void> {
  const {
    source = DEFAULT_SOURCE,
    tenant,
    adopt = false,
    prune = false,
    timeout = DEFAULT_TIMEOUT_MS,
  } = options;
  const input = await inputOf(options);
  await waitWithoutLimit();
  const application = await Application.of(await connect(), input, { source, tenant, adopt });
  // Files that name no source have nothing in common.
  const isShown = (outcome: Outcome) => options.source !== undefined || !isLeftOver(outcome);
  const plan = (await application.plan()).filter(isShown);
  const refused = plan.filter(({ state }) => state === 'refused');
  if (refused.length > 0) return fail(refused, input, 'Nothing was applied.', { plan });

  write(describePlan(plan, prune));
  const changes = plan.filter((each) => isChange(each) && (prune || !isLeftOver(each)));
  const summary = changes.length === 1 ? '1 change' : `${changes.length} changes`;
  if (options.dryRun)
    return result({ plan }, changes.length > 0 ? `${summary}, not applied.` : 'Nothing to change.');
  if (changes.length > 0 && !options.yes && isInteractive() && !(await confirms(`Apply ${summary}?`)))
    throw new CliError('Nothing was applied.');

  const outcomes = (await application.apply(changes.filter(isLeftOver), timeout)).filter(isShown);
  const faults = outcomes.filter(isUnsettled);
  if (faults.length === 0)
    return result({ plan, outcomes }, changes.length > 0 ? `Applied ${summary}.` : 'Nothing to change.');
  const spared = prune ? outcomes.filter((each) => isLeftOver(each) && each.state === 'planned') : [];
  const afterword = spared.length > 0 ? ` Not pruned: ${spared.map(({ id }) => id).join(', ')}.` : '';
  fail(faults, input, `Not everything is as declared. Applying again goes on from here.${afterword}`, {
    plan,
    outcomes,
  });
}

export function addApplyCommand(program: Command): void {
  program
    .command('apply')
    .description('show how tenants, roles, grants and agents differ from their declarations, and change them')
    .requiredOption('-f, --filename <PATH>', 'a file, a folder, or - for stdin. It may be repeated', repeated)
    .option('--source <NAME>', 'what owns the objects, such as the repository and its folder')
    .option('--tenant <TENANT>', 'for declarations that name none')
    .option('--dry-run', 'only show the differences')
    .option('--prune', 'apply the deletionPolicy of what the source no longer declares')
    .option('--allow-empty', 'go on even if the input declares nothing')
    .option('--adopt', 'take over objects that were made by hand, or that another source manages')
    .option('--timeout <DURATION>', 'how long to wait for rollouts (default: 30m)', amountOf(duration))
    .option('-y, --yes', 'do not ask, even in a terminal')
    .action(apply);
}
