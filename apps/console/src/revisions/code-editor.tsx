import './code.css';
import { json } from '@codemirror/lang-json';
import { python } from '@codemirror/lang-python';
import { yaml } from '@codemirror/lang-yaml';
import { indentUnit, syntaxHighlighting } from '@codemirror/language';
import { linter, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useComputedColorScheme } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import CodeMirror, { EditorState } from '@uiw/react-codemirror';
import { useEffect, useMemo, useState } from 'react';
import { STYLE_NONCE } from '../policy';

const LANGUAGES = [
  { names: /\.py$/, support: () => [python(), indentUnit.of('    ')] },
  { names: /\.ya?ml$/, support: yaml },
  { names: /\.json$/, support: json },
];

const SET_UP = {
  syntaxHighlighting: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  foldGutter: false,
};

function replaceSelection(view: EditorView, text: string): boolean {
  const { from, to } = view.state.selection.main;
  if (from === to || view.state.readOnly) return false;
  const typing = () =>
    view.state.update(view.state.replaceSelection(text), { userEvent: 'input.type', scrollIntoView: true });
  // A bracket or a quote goes around the selection.
  const isHandled =
    text !== '' &&
    view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, text, typing));
  if (!isHandled) view.dispatch(typing());
  return true;
}

/** When Chromium itself types over a selection it writes inline styles, which the Content-Security-Policy refuses. */
const TYPING_OVER = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data }, view) =>
    inputType === 'insertText' && data !== null && replaceSelection(view, data),
  compositionstart: (_, view) => void replaceSelection(view, ''),
});

interface CodeEditorProps {
  path: string;
  label: string;
  text: string;
  /** Without it the text cannot be changed. */
  onChange?: (text: string) => void;
  fault?: { line?: number; message: string };
}

function showFault(view: EditorView, line: number | undefined, message = ''): void {
  const { doc } = view.state;
  const place = line === undefined ? undefined : doc.line(Math.max(1, Math.min(line, doc.lines)));
  view.dispatch(
    setDiagnostics(view.state, place ? [{ from: place.from, to: place.to, severity: 'error', message }] : []),
  );
  if (place)
    view.dispatch({
      selection: { anchor: place.from },
      effects: EditorView.scrollIntoView(place.from, { yMargin: 80 }),
    });
}

export function CodeEditor({ path, label, text, onChange, fault }: CodeEditorProps) {
  const dark = useComputedColorScheme() === 'dark';
  const [view, setView] = useState<EditorView>();
  // A file with mixed line ends keeps each of them.
  const [isMixed] = useState(text.includes('\r'));
  const extensions = useMemo(
    () => [
      isMixed ? EditorState.lineSeparator.of('\n') : [],
      EditorView.cspNonce.of(STYLE_NONCE),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.theme({}, { dark }),
      syntaxHighlighting(classHighlighter),
      linter(null),
      lintGutter(),
      TYPING_OVER,
      LANGUAGES.find(({ names }) => names.test(path))?.support() ?? [],
    ],
    [path, label, dark, isMixed],
  );
  // A new function would set the editor up again, and close its search.
  const report = useCallbackRef(onChange);
  const { line, message } = fault ?? {};
  useEffect(() => view && showFault(view, line, message), [view, line, message]);
  return (
    <CodeMirror
      className="code-editor"
      height="max(20rem, 100dvh - 24rem)"
      theme="none"
      basicSetup={SET_UP}
      extensions={extensions}
      value={text}
      readOnly={!onChange}
      onChange={report}
      onCreateEditor={setView}
    />
  );
}
