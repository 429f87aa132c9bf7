import { execFile } from 'node:child_process';

test("the adapters pass their own tests and the frameworks' suites, under pytest", async () => {
  const command = ['-B', '-m', 'pytest', '--quiet', '--color=no', 'apps/sandbox/tests/frameworks'];
  const { status, stdout } = await new Promise<{ status: unknown; stdout: string }>((resolve) =>
    execFile(process.env.MOIM_TEST_PYTHON, command, { maxBuffer: 2 ** 26 }, (error, stdout) =>
      resolve({ status: error ? error.code : 0, stdout }),
    ),
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/\n\d+ passed/) });
}, 900_000);
