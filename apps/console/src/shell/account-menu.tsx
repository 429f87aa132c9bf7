import { Button, Group, Menu, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLogout, IconUserCircle } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import { useMe } from '../session/me';
import { signOut } from '../session/sessions';
import { tabStorage } from '../tab-storage';
import { useAction } from '../ui/failure';
import { useShellWords } from './words';

const holdsWork = () => tabStorage.keys().some((key) => /^(draft|typed|outgoing) /.test(key));

export function AccountMenu() {
  const t = useShellWords();
  const { name } = useMe();
  const navigate = useNavigate();
  const [isAsking, question] = useDisclosure();
  const leaving = useAction(async () => {
    // An open editor would ask once more.
    await navigate({ to: '/account', ignoreBlocker: true });
    await signOut();
  });
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" size="xs" maw="30vw" leftSection={<IconUserCircle size={16} />}>
            {name}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component={Link} to="/account" leftSection={<IconUserCircle size={16} />}>
            {t('account')}
          </Menu.Item>
          <Menu.Item
            onClick={() => (holdsWork() ? question.open() : leaving.mutate())}
            leftSection={<IconLogout size={16} />}
          >
            {t('signOut')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={isAsking} onClose={question.close} title={t('signOut')}>
        <Text size="sm">{t('unsaved')}</Text>
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={question.close} data-autofocus>
            {t('stay')}
          </Button>
          <Button color="red.9" loading={leaving.isPending} onClick={() => leaving.mutate()}>
            {t('signOut')}
          </Button>
        </Group>
      </Modal>
    </>
  );
}
