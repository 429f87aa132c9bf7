import { readFileSync } from 'node:fs';
import { FROM_THE_CONTRACT } from './from-the-contract';

test.each(Object.keys(FROM_THE_CONTRACT))('%s is as "npm run generate" writes it', (file) => {
  expect(readFileSync(file, 'utf8')).toBe(FROM_THE_CONTRACT[file]);
});
