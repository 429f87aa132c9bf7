import { TestEnvironment } from 'jest-environment-node';

/** Tells a file's hooks whether anything in the file has failed, which Jest itself does not. */
export default class extends TestEnvironment {
  handleTestEvent({ name, test }) {
    if (name === 'hook_failure' || (name === 'test_done' && test.errors.length > 0))
      this.global.process.env.MOIM_TEST_FILE_FAILED = 'true';
  }
}
