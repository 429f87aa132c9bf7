import type { RunFile } from '../platform/run-file';
import { type Demo, MASTER } from './examples';

function curlLine(gateway: string, demo: Demo | undefined): string {
  if (!demo) return `curl -s ${gateway}/a2a/agents`;
  const message = { parts: [{ type: 'text', text: 'What is my balance?' }] };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tasks/send', params: { message } });
  return `curl -s ${gateway}/a2a/${demo.cardId}/ -H 'Authorization: Bearer ${demo.token}' -d '${body}'`;
}

/** The last thing that `moim up` prints. */
export function welcome({ gatewayUrls, adminUrl }: RunFile, dataDir: string, demo: Demo | undefined): string {
  const moim = process.env.npm_lifecycle_event ? 'npm run -s moim --' : 'moim';
  return [
    '',
    'Moim is ready. Ctrl-C stops it.',
    '',
    `  Gateway    ${gatewayUrls.join('  ')}`,
    `  Admin API  ${adminUrl}`,
    `  Data       ${dataDir} (the admin token is in run.json)`,
    '',
    `In another terminal, try "${moim} ${demo ? `chat ${MASTER}` : 'init my-agent'}", or:`,
    '',
    curlLine(gatewayUrls[0] ?? '', demo),
  ].join('\n');
}
