export const SHARED_HEARTBEAT_MS = 100;

export const MODEL_PRICES = JSON.stringify({
  currency: 'USD',
  models: {
    large: { input: '2.50', cacheRead: 0.25, cacheWrite: 3.125, output: 10 },
    small: { input: 0.1, output: 0 },
  },
});

interface Profile {
  args: string[];
  env: Record<string, string>;
}

/** The settings of the shared platforms. Each further profile costs every Jest worker another start. */
export const PROFILES = {
  /** Every setting but the heartbeat has its default. */
  standard: {
    args: ['--gateways', '2'],
    env: { MOIM_STREAM_HEARTBEAT: `${SHARED_HEARTBEAT_MS}ms` },
  },
  /** For tests that race two workers, wait out a timer, or have the platform call a server of theirs. */
  brisk: {
    args: ['--gateways', '2', '--workers', '2'],
    env: {
      MOIM_CANCEL_WAIT: '3s',
      MOIM_DRAIN_TIMEOUT: '200ms',
      MOIM_EXTERNAL_CARD_INTERVAL: '1s',
      MOIM_EXTERNAL_CARD_TIMEOUT: '2s',
      MOIM_HOUSEKEEPING_INTERVAL: '1s',
      MOIM_LEASE: '3s',
      MOIM_MAX_OUTPUT_SIZE: '1Mi',
      MOIM_MODEL_PRICES: MODEL_PRICES,
      MOIM_OUTBOUND_ALLOW: '127.0.0.1',
      MOIM_PUSH_TIMEOUT: '3s',
    },
  },
} satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;
