/** Numbers that a double would change, then one that it would not, and an object that only looks like a number. */
export const NUMBERS_TEXT =
  '[1234567890123456789,-9007199254740993,100000000000000000000000,0.1234567890123456789012,1E+400,1E-400,0.1,{"rawJSON":"1"}]';

/** A value that `JSON.stringify` writes with every number as it is in the text. */
export const exactly = (text: string): any =>
  JSON.parse(text, (_key, value, { source }: any = {}) =>
    typeof value === 'number' ? (JSON as any).rawJSON(source) : value,
  );

export const NUMBERS = exactly(NUMBERS_TEXT);

/** How a binding that has only doubles shows them. */
export const NUMBERS_WITHIN_DOUBLES = [
  '1234567890123456789',
  '-9007199254740993',
  '100000000000000000000000',
  '0.1234567890123456789012',
  '1E+400',
  '1E-400',
  0.1,
  { rawJSON: '1' },
];
