import {
  ActionIcon,
  Group,
  NativeSelect,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { IconLanguage, IconMoon, IconSun } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage } from '../language/choice';
import { LANGUAGES } from '../language/define-words';
import logo from './logo.svg';
import { useShellWords } from './words';

const PRODUCT = 'Moim';

export function Brand() {
  return (
    <Group gap="xs" wrap="nowrap">
      <img src={logo} alt="" width={28} height={28} />
      <Text fw={700} size="lg" style={{ whiteSpace: 'nowrap' }}>
        {PRODUCT}
      </Text>
    </Group>
  );
}

export function Preferences() {
  const t = useShellWords();
  const { language } = useTranslation().i18n;
  const { setColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  return (
    <Group gap="xs" wrap="nowrap">
      <NativeSelect
        size="xs"
        aria-label={t('language')}
        leftSection={<IconLanguage size={16} />}
        value={language}
        onChange={(event) => chooseLanguage(event.target.value)}
        data={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
      />
      <ActionIcon
        variant="default"
        size={30}
        aria-label={t(isDark ? 'toLight' : 'toDark')}
        onClick={() => setColorScheme(isDark ? 'light' : 'dark')}
      >
        {isDark ? <IconSun size={16} /> : <IconMoon size={16} />}
      </ActionIcon>
    </Group>
  );
}
