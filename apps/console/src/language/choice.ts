import i18next from 'i18next';
import { LANGUAGES } from './define-words';

const STORED = 'moim-language';

function show(language: string): void {
  document.documentElement.lang = language;
  void i18next.changeLanguage(language);
}

export function chooseLanguage(language: string): void {
  localStorage.setItem(STORED, language);
  show(language);
}

/** Unless the reader has chosen one. */
export function followBrowserLanguage(): void {
  const wishes = [localStorage.getItem(STORED) ?? '', ...navigator.languages].map((tag) => tag.slice(0, 2));
  show(wishes.find((wish) => wish in LANGUAGES) ?? 'en');
}
