import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** ADK gets a scripted model. With no home and no variables but these, no library finds credentials or exports anything. */
const ENVIRONMENT = {
  HOME: '/nonexistent',
  OTEL_SDK_DISABLED: 'true',
  NO_GCE_CHECK: 'true',
  GOOGLE_API_USE_CLIENT_CERTIFICATE: 'false',
  AGENT_FRAMEWORK_USER_AGENT_DISABLED: 'true',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONWARNINGS: 'ignore',
};

/** Runs a script of this folder for the test file. It serves an agent at `url`, and `call` runs one of its clients. */
export function useThirdParty(python: string, script: string) {
  const started = Promise.withResolvers<string>();
  let log = '';
  let stop: () => unknown;
  beforeAll(() => {
    const child = spawn(python, [`apps/e2e/src/frameworks/clients/${script}`], { env: ENVIRONMENT });
    child.stderr.on('data', (text) => (log += text));
    createInterface(child.stdout).once('line', started.resolve);
    const exit = once(child, 'close').then(() => started.reject(new Error(`${script} has ended: ${log}`)));
    stop = () => child.kill('SIGKILL') && exit;
  });
  afterAll(() => stop());
  return {
    url: started.promise,
    async call(client: string, args: object = {}): Promise<any> {
      const request = { method: 'POST', body: JSON.stringify(args) };
      const response = await fetch(`${await started.promise}/clients/${client}`, request);
      if (!response.ok) throw new Error(`${client} has failed: ${log}`);
      return response.json();
    },
  };
}
