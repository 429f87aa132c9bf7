const under = (section: string) => (description: string) => ({ section, description });

/** Describes a setting for its table in docs/settings.md, which "npm run generate" writes. */
export const about = {
  wiring: under('wiring'),
  signIn: under('signIn'),
  sandboxes: under('sandboxes'),
  localDriver: under('localDriver'),
  /** Say what happens past it. */
  limit: under('limit'),
  timing: under('timing'),
  telemetry: under('telemetry'),
};
