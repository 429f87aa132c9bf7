import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { REFUSALS } from '@moim/admin-client';
import i18next from 'i18next';

const files = globSync('apps/console/src/*/words.ts');
for (const file of files) await import(resolve(file));

const placeholdersOf = (text = '') => text.match(/{{\w+}}/g)?.sort() ?? [];

/** Names that Korean writes in Latin letters, and a line of nothing but placeholders. */
const AS_IN_ENGLISH = /^(SSO|({{\w+}}|\W)+)$/;

const faultsOf = (english: object, korean: object) =>
  Object.keys({ ...english, ...korean }).filter(
    (key) =>
      !/[a-z]/i.test(english[key] ?? '') ||
      /[가-힣]/.test(english[key]) ||
      !(/[가-힣]/.test(korean[key] ?? '') || AS_IN_ENGLISH.test(korean[key] ?? '')) ||
      String(placeholdersOf(english[key])) !== String(placeholdersOf(korean[key])),
  );

test('every text is there in English and in Korean, with the same placeholders', () => {
  const { en, ko } = i18next.store.data;
  expect(Object.keys(en)).toHaveLength(files.length);
  expect(
    Object.keys(en).flatMap((feature) =>
      faultsOf(en[feature] as object, ko[feature] as object).map((key) => `${feature}.${key}`),
    ),
  ).toEqual([]);
});

test.each([
  ['missing', {}],
  ['empty', { saved: '' }],
  ['left in English', { saved: 'Saved {{name}}' }],
  ['without its placeholder', { saved: '저장됨' }],
])('a translation that is %s is found', (_, korean) => {
  expect(faultsOf({ saved: 'Saved {{name}}' }, korean)).toEqual(['saved']);
});

test('the text of a refusal uses only values that the server sends with it', () => {
  const strangers = Object.entries(REFUSALS).flatMap(([code, [, sentence]]) =>
    placeholdersOf(i18next.store.data.en.causes[code]).filter((place) => !sentence.includes(place)),
  );
  expect(strangers).toEqual([]);
});

test('no words are defined where this test would miss them', () => {
  const defining = globSync('apps/console/src/**/*.{ts,tsx}').filter((file) =>
    /= defineWords[(]/.test(readFileSync(file, 'utf8')),
  );
  expect(defining.sort()).toEqual(files.sort());
});
