import type { operations } from './admin-api.generated';

interface Json<Body> {
  content: { 'application/json': Body };
}

/** The body of an operation's answer, when it succeeds. */
export type Answer<Name extends keyof operations> = operations[Name]['responses'] extends
  { 200: Json<infer Body> } | { 201: Json<infer Body> } | { 202: Json<infer Body> }
  ? Body
  : never;
