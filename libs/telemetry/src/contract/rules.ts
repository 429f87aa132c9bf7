/** What the quality audit looks for. */
export const RULES = {
  unparsable_traceparent: "A caller's `traceparent` was malformed, oversized or all zero",
  orphan_span: "A span's parent is missing, although it was Moim's to record",
  wrong_parent: "A span's parent is of the wrong kind, or belongs to another task",
  duplicate_span: 'Two spans of one trace have the same id',
  clock_skew: 'Times contradict each other by more than a second',
  state_without_task: 'A state event names no task',
  missing_terminal_state: 'A turn is over, but its trace shows only its beginning',
  sensitive_attribute: 'A span came with content, a credential, an error text, or an id that was not hashed',
  contract_drift: 'A span came with a name, an attribute or a value that differs from this contract',
} as const;

export type Rule = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as [Rule, ...Rule[]];
