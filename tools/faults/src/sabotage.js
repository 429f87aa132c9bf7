// Preloaded into a platform's processes, it breaks one guard in their code, to show that the checker notices.
import { registerHooks } from 'node:module';

const GUARDS = {
  // A commit is taken from whichever worker sends it. Its offset goes too, which by itself stops a repeat.
  fence: ['task-worker', ' and ${hasFence("given.fence")} and outputs = given.from_output', ''],
  // A message is never found to have come before.
  idempotency: [
    'gateway',
    "'submitted', excerpt, message_key from",
    "'submitted', excerpt, gen_random_uuid() from",
  ],
};

const [service, guard, replacement] = GUARDS[new URL(import.meta.url).searchParams.get('guard')];

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (!url.endsWith(`/dist/${service}/main.js`)) return loaded;
    const source = String(loaded.source);
    if (!source.includes(guard)) throw new Error(`The ${service} no longer holds "${guard}".`);
    return { ...loaded, source: source.replace(guard, replacement) };
  },
});
