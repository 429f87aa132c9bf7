/** Where `moim login` keeps its session. */
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readJson, stateFile, writePrivateJson } from './run-file';

export interface Login {
  url: string;
  /** The session's. */
  id: string;
  token: string;
}

const loginFile = () => stateFile('login.json');

export const readLogin = () => readJson<Login>(loginFile());
export const removeLogin = () => rm(loginFile(), { force: true });

export async function writeLogin(login: Login): Promise<void> {
  await mkdir(dirname(loginFile()), { recursive: true });
  await writePrivateJson(loginFile(), login);
}
