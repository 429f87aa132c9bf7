/** Signs in from a machine without a browser. The member approves a short code in the console, on any other. */
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '@moim/admin-client';
import { isInteractive } from '../input';
import { progress } from '../output';
import { type AdminApi, answerOf, OutageError } from '../platform/admin-api';

/** As RFC 8628 says. */
const SLOW_DOWN_SECONDS = 5;

/** Whether the member's browser is on another machine. That of Windows does reach a port in WSL. */
export function isFarFromBrowser(): boolean {
  const { SSH_CONNECTION, SSH_CLIENT, SSH_TTY, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if ([SSH_CONNECTION, SSH_CLIENT, SSH_TTY].some(Boolean)) return true;
  const hasDesktop =
    process.platform !== 'linux' || [DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME].some(Boolean);
  return isInteractive() && !hasDesktop;
}

export async function signInByDeviceCode(api: AdminApi, platformUrl: string): Promise<Answer<'logIn'>> {
  const machine = hostname().slice(0, 64) || 'unnamed';
  const codes = await answerOf(api.POST('/api/admin/login/device', { body: { machine } }));
  const { deviceCode, userCode, url = platformUrl, path, expiresAt } = codes;
  progress(`Open this in a browser on any machine:\n\n${url}${path}\n`);
  progress(`There, enter the code ${userCode}. It works until ${expiresAt}.`);

  for (let seconds = codes.interval; ;) {
    await sleep(seconds * 1000);
    const answer = await answerOf(api.POST('/api/admin/login/device/poll', { body: { deviceCode } })).catch(
      (error: unknown) => {
        if (error instanceof OutageError && Date.now() < Date.parse(expiresAt)) return undefined;
        throw error;
      },
    );
    if (answer?.session) return answer.session;
    if (answer?.state === 'slow-down') seconds += SLOW_DOWN_SECONDS;
  }
}
