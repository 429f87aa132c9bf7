/** The example's page and its demo sign-in server, started as a user would, on free ports. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { until } from '@moim/testing';

export async function startDemoPage(agentUrl: string) {
  const flags = ['--agent', agentUrl, '--port', '0', '--issuer-port', '0'];
  const child = spawn(process.execPath, ['examples/bank/page/serve.js', ...flags]);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  await until(() => output.includes('Ctrl-C') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(output);
  const [, name, url, audience] = /moim issuers add (\S+) (\S+) --audience (\S+)/.exec(output);
  return {
    origin: /Then open (\S+)\//.exec(output)[1],
    /** What it tells the user to register. */
    issuer: { name, url, audience },
    stop: async () => void (child.kill() && (await once(child, 'close'))),
  };
}

export type DemoPage = Awaited<ReturnType<typeof startDemoPage>>;

/** Does what a person does in a browser, and resolves to the URL that the demo's issuer sends them back to. */
export async function signInAtDemo(authorizationUrl: URL, customer: string): Promise<URL> {
  const cookies = new Map<string, string>();
  let url = authorizationUrl;
  while (url.origin === authorizationUrl.origin) {
    const form = url.pathname.startsWith('/interaction/');
    const response = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
      ...(form && { method: 'POST', body: new URLSearchParams({ customer }) }),
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const body = await response.text();
    if (!response.headers.has('location')) throw new Error(body);
    url = new URL(response.headers.get('location'), url);
  }
  return url;
}
