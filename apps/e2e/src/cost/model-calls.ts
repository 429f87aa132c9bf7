import { python } from '@moim/testing';

/** For a test's steps. `call_model` does what the runner does around a request to a model. */
export const CALL_MODEL = python`
  from moim_runner.steps.context import turn_in_force
  from moim_runner.steps.usage import ModelUsage

  def call_model(model="large", prompt=100, output=10, read=0, written=0):
      usage = turn_in_force().usage
      usage.before_call()
      usage.add(ModelUsage(model, prompt, read, written, output))
`;
