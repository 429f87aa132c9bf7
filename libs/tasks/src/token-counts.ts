/** Tokens by model: what a sandbox may report of them, and how they add up. */
import { OTHER } from '@moim/telemetry';
import { z } from 'zod';

/** `inputTokens` is all of the prompts' tokens, with those of the cache among them. */
export interface TokenCounts {
  calls: number;
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}

export interface ModelCounts extends TokenCounts {
  model: string;
}

export const modelName = z
  .string()
  .regex(/^[\w@][\w.:/@+-]{0,127}$/, "expected a model's name, of up to 128 letters, digits and _.:/@+-");

const tokens = z.int().min(0).max(100_000_000);

/** One call, as a runner reports it. `moim_runner/steps/usage.py` keeps to the same limits. */
export const modelCallSchema = z
  .object({
    kind: z.literal('usage'),
    model: modelName,
    inputTokens: tokens,
    cacheReadTokens: tokens,
    cacheWriteTokens: tokens,
    outputTokens: tokens,
  })
  .refine((call) => call.cacheReadTokens + call.cacheWriteTokens <= call.inputTokens, {
    path: ['inputTokens'],
    error: 'is less than the cached tokens, which it includes',
  });

export type ModelCall = Omit<ModelCounts, 'calls'>;

/** A sum stops at the largest exact number, so that one sandbox's lies cannot break a page that others share. */
export function addCounts(all: TokenCounts[]): TokenCounts {
  const sum = (key: keyof TokenCounts) =>
    all.reduce((total, each) => Math.min(total + each[key], Number.MAX_SAFE_INTEGER), 0);
  return {
    calls: sum('calls'),
    inputTokens: sum('inputTokens'),
    cacheReadTokens: sum('cacheReadTokens'),
    cacheWriteTokens: sum('cacheWriteTokens'),
    outputTokens: sum('outputTokens'),
  };
}

/** What counts towards a budget. */
export const totalTokensOf = ({ inputTokens, outputTokens }: TokenCounts): number =>
  inputTokens + outputTokens;

/** One entry for each model, in the order of their first appearance. */
export const byModel = (all: ModelCounts[]): ModelCounts[] =>
  [...Map.groupBy(all, ({ model }) => model)].map(([model, own]) => ({ model, ...addCounts(own) }));

/** The same, but once there are `most` names with the `known` ones, further models count as `_OTHER`. */
export function byFewModels(all: ModelCounts[], most: number, known: string[] = []): ModelCounts[] {
  const names = new Set(known.filter((name) => name !== OTHER));
  return byModel(
    all.map((each) => {
      if (names.size < most && each.model !== OTHER) names.add(each.model);
      return names.has(each.model) ? each : { ...each, model: OTHER };
    }),
  );
}

/** The four kinds that have a price each. No token is of two. */
export const kindsOf = ({ inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens }: TokenCounts) => ({
  input: Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens),
  cache_read: cacheReadTokens,
  cache_write: cacheWriteTokens,
  output: outputTokens,
});
