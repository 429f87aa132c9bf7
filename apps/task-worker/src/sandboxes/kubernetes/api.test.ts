import { asDriverError } from './api';

test.each([
  ['the Kubernetes API does not answer', new DOMException('late', 'TimeoutError')],
  ['the Kubernetes API answered with status 401', { code: 401, body: undefined }],
])('a failed request is reported as "%s"', (message, error) => {
  expect(asDriverError(error).problem.message).toBe(message);
});
