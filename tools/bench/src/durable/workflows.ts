import { readFileSync } from 'node:fs';
import type { Agent, Platform } from '@moim/testing/harness';

export const PEERS_FOLDER = 'tools/bench/peers';

/** The code can import `work`, which has the functions that the peers run too. */
export const deployDurable = (platform: Platform, code: string, sandbox?: object): Promise<Agent> =>
  platform.deploy(code, {
    manifest: { durable: true },
    sandbox,
    files: { 'work.py': readFileSync(`${PEERS_FOLDER}/work.py`, 'utf8') },
  });
