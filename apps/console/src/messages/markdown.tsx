import './messages.css';
import { CatchBoundary } from '@tanstack/react-router';
import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';
import { useMessageWords } from './words';

/** A link only if it leads to the web or to an e-mail address. Anything else stays text. */
export function SafeLink({ href = '', children }: { href?: string; children?: ReactNode }) {
  if (!/^(https?|mailto):$/.test(URL.parse(href)?.protocol ?? '')) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** Loading it would tell another host what the reply holds. */
function PictureLink({ src, alt = '' }: { src?: string; alt?: string }) {
  const t = useMessageWords();
  return <SafeLink href={src}>{alt || t('picture')}</SafeLink>;
}

function Tick({ checked }: { checked?: boolean }) {
  const t = useMessageWords();
  return (
    <input type="checkbox" checked={checked} disabled aria-label={t(checked ? 'checked' : 'unchecked')} />
  );
}

/** It scrolls, because an amount must not be broken across lines. */
function WideTable({ children }: { children?: ReactNode }) {
  const t = useMessageWords();
  return (
    <div role="group" aria-label={t('table')} tabIndex={0} style={{ overflowX: 'auto' }}>
      <table>{children}</table>
    </div>
  );
}

const COMPONENTS: Components = { table: WideTable, a: SafeLink, img: PictureLink, input: Tick };

// Korean writes a range as 3~5, which is no strikethrough, and joins a particle to **bold (text)**.
const PLUGINS = [
  [remarkGfm, { singleTilde: false }] satisfies [unknown, unknown],
  remarkBreaks,
  remarkCjkFriendly,
];

/** Parsing more would freeze the page. */
const MOST_PARSED = 50_000;

/** HTML in it is shown as text. */
export const Markdown = memo(function Markdown({ text, isVerbatim }: { text: string; isVerbatim?: boolean }) {
  const t = useMessageWords();
  const plain = <p style={{ whiteSpace: 'pre-wrap' }}>{text}</p>;
  return (
    <div className="markdown">
      {isVerbatim || text.length > MOST_PARSED ? (
        plain
      ) : (
        <CatchBoundary getResetKey={() => text} errorComponent={() => plain}>
          <ReactMarkdown
            remarkPlugins={PLUGINS}
            remarkRehypeOptions={{ footnoteLabel: t('footnotes') }}
            components={COMPONENTS}
          >
            {text}
          </ReactMarkdown>
        </CatchBoundary>
      )}
    </div>
  );
});
