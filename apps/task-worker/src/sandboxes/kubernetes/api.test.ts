import { asDriverError } from './api';

test.each([
  [new DOMException('late', 'TimeoutError'), 'the Kubernetes API does not answer'],
  [{ code: 401, body: undefined }, 'the Kubernetes API answered with status 401'],
])('%s is reported as "%s"', (error, message) => {
  expect(asDriverError(error).problem.message).toBe(message);
});
