import { createTheme, type CSSVariablesResolver, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { STYLE_NONCE } from '../policy';
import { useUiWords } from '../ui/words';

const FONTS = "'Inter Variable', 'Noto Sans KR Variable', sans-serif";

/** Mantine's own greys and reds are too faint for WCAG AA. */
const contrasts: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c6470',
    '--mantine-color-placeholder': '#6b7380',
    '--mantine-color-error': 'var(--mantine-color-red-9)',
    '--mantine-color-anchor': 'var(--mantine-color-indigo-8)',
    '--mantine-color-indigo-light-hover': '#cfd9ff',
  },
  dark: {
    '--mantine-color-dimmed': '#a3aab8',
    '--mantine-color-placeholder': '#949cab',
    '--mantine-color-error': 'var(--mantine-color-red-4)',
    '--mantine-color-anchor': 'var(--mantine-color-indigo-3)',
  },
});

function themeWith(closeLabel: string) {
  const closeButtonProps = { 'aria-label': closeLabel };
  const heading = { title: { fontWeight: 600, fontSize: 'var(--mantine-font-size-lg)' } };
  return createTheme({
    primaryColor: 'indigo',
    primaryShade: { light: 8, dark: 7 },
    colors: {
      dark: [
        '#e3e6ec',
        '#c5cad4',
        '#a3aab8',
        '#757d8d',
        '#3b4252',
        '#303645',
        '#262b38',
        '#1c202b',
        '#151821',
        '#0f1118',
      ],
    },
    fontFamily: FONTS,
    fontFamilyMonospace:
      "ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', 'Noto Sans KR Variable', monospace",
    defaultRadius: 'md',
    respectReducedMotion: true,
    headings: {
      fontFamily: FONTS,
      fontWeight: '600',
      sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
    },
    components: {
      Alert: { styles: { title: { color: 'var(--mantine-color-text)' }, body: { minWidth: 0 } } },
      Badge: {
        defaultProps: { tt: 'none', fw: 500, fz: 'xs', h: 22, lts: 0 },
      },
      Modal: { defaultProps: { closeButtonProps, size: 520 }, styles: heading },
      Drawer: { defaultProps: { closeButtonProps }, styles: heading },
      Notification: {
        defaultProps: { closeButtonProps },
        styles: { description: { color: 'var(--mantine-color-text)' } },
      },
      NavLink: { styles: { description: { color: 'var(--mantine-color-dimmed)', opacity: 1 } } },
      Table: {
        styles: { th: { color: 'var(--mantine-color-dimmed)', fontWeight: 500, whiteSpace: 'nowrap' } },
      },
    },
  });
}

export function Themed({ children }: { children: ReactNode }) {
  const t = useUiWords();
  return (
    <MantineProvider
      theme={themeWith(t('close'))}
      defaultColorScheme="auto"
      cssVariablesResolver={contrasts}
      getStyleNonce={() => STYLE_NONCE}
    >
      <Notifications />
      {children}
    </MantineProvider>
  );
}
