import i18next from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';

export const LANGUAGES = { en: 'English', ko: '한국어' };

// React escapes what it shows. A value that looks like a placeholder stays as it is.
void i18next.use(initReactI18next).init({
  lng: 'en',
  resources: {},
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false, skipOnVariables: true },
});

export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string;

/** Takes a feature's texts, each in English and in Korean, and returns the hook that gives them in the reader's language. */
export function defineWords<Key extends string>(
  feature: string,
  words: Record<Key, [en: string, ko: string]>,
) {
  Object.keys(LANGUAGES).forEach((language, index) => {
    const texts = Object.entries<string[]>(words).map(([key, pair]) => [key, pair[index]]);
    i18next.addResourceBundle(language, feature, Object.fromEntries(texts));
  });
  return function useWords(): Translate<Key> {
    const { t } = useTranslation(feature);
    return (key: string, values) => t(key, { replace: values });
  };
}
