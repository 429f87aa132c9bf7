/** Mantine's parts as links of the router. */
import {
  Anchor,
  type AnchorProps,
  Button,
  type ButtonProps,
  NavLink,
  type NavLinkProps,
} from '@mantine/core';
import { createLink } from '@tanstack/react-router';
import type { ReactNode } from 'react';

export const TextLink = createLink((props: AnchorProps & { children?: ReactNode }) => (
  <Anchor inherit {...props} />
));

export const ButtonLink = createLink((props: ButtonProps & { onClick?: () => void }) => (
  <Button component="a" {...props} />
));

export const MenuLink = createLink((props: NavLinkProps) => <NavLink {...props} />);
