import { curlLine, type Demo, MASTER } from '../examples/bank';
import type { RunFile } from '../platform/run-file';

/** The last thing that `moim up` prints. */
export function welcome(
  { gatewayUrls, adminUrl }: RunFile,
  dataDir: string,
  consoleLink: string,
  demo: Demo | undefined,
): string {
  const moim = process.env.npm_lifecycle_event ? 'npm run -s moim --' : 'moim';
  return [
    '',
    'Moim is ready. Ctrl-C stops it.',
    '',
    `  Console    ${consoleLink}`,
    `             It signs in once, within an hour. "${moim} console" prints another.`,
    `  Gateway    ${gatewayUrls.join('  ')}`,
    `  Admin API  ${adminUrl}`,
    `  Data       ${dataDir} (the admin token is in run.json)`,
    '',
    `In another terminal, try "${moim} ${demo ? `chat ${MASTER}` : 'init my-agent'}", or:`,
    '',
    demo ? curlLine(demo) : `curl -s ${gatewayUrls[0]}/a2a/agents`,
  ].join('\n');
}
