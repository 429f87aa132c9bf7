import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';

interface FilterInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** A field whose value lives in the address, which changes once the typing pauses. */
export function FilterInput({ value = '', onChange, ...props }: FilterInputProps) {
  const [typed, setTyped] = useState({ text: value, over: value });
  // Going back in the browser changes the address under it.
  if (typed.over !== value) setTyped({ text: typed.text.trim() === value ? typed.text : value, over: value });
  const report = useDebouncedCallback((text: string) => onChange(text.trim() || undefined), 300);
  return (
    <TextInput
      {...props}
      value={typed.text}
      onChange={({ target }) => {
        setTyped({ text: target.value, over: value });
        report(target.value);
      }}
    />
  );
}

/** A row of filters that wraps, with room for a whole date and time. */
export const FilterRow = ({ children }: { children: ReactNode }) => <div className="filters">{children}</div>;
