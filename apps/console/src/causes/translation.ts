import { CAUSES, useCauseWords } from './words';

const patternOf = (english: string) =>
  new RegExp(`^${english.replace(/[.+*?()[\]\\^$|]/g, '\\$&').replace(/{{(\w+)}}/g, '(?<$1>\\S+)')}$`);

const PATTERNS = (Object.keys(CAUSES) as (keyof typeof CAUSES)[]).map((key) => ({
  key,
  pattern: patternOf(CAUSES[key][0]),
}));

/** The server's words in the reader's language where they are known, and else as they are. */
export function useServerWords() {
  const t = useCauseWords();
  return (text: string): string => {
    const known = PATTERNS.find(({ pattern }) => pattern.test(text));
    return known ? t(known.key, known.pattern.exec(text)?.groups) : text;
  };
}
