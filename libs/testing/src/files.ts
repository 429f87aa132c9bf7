/** A caller's side of files, and a step that works on them. */
import { hash } from 'node:crypto';
import type { Agent } from './agent';
import { python } from './python';

export const sha256 = (content: Uint8Array | string): string => hash('sha256', content);

export async function upload(
  agent: Pick<Agent, 'url' | 'token'>,
  name: string,
  body: RequestInit['body'],
  headers: Record<string, string> = {},
) {
  const response = await fetch(`${agent.url}files?name=${encodeURIComponent(name)}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${agent.token}`, ...headers },
    body,
    duplex: 'half',
    redirect: 'error',
  });
  const answer = (await response.json()) as { url: string; message?: string };
  return { status: response.status, ...answer };
}

export async function download(url: string, token: string | undefined, headers: Record<string, string> = {}) {
  const response = await fetch(url, {
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });
  return {
    status: response.status,
    headers: response.headers,
    bytes: Buffer.from(await response.arrayBuffer()),
  };
}

/** Describes each file of its message, and returns each reversed. */
export const MIRROR = python`
  import asyncio, hashlib, moim

  async def run(data):
      lines, parts = [], []
      for file in moim.files(data):
          content = (await asyncio.to_thread(file.path)).read_bytes()
          assert content == await asyncio.to_thread(file.read)
          lines.append(f"{file.name} {file.media_type} {file.size} {hashlib.sha256(content).hexdigest()}")
          parts.append(await moim.save_file("reversed " + file.name, content[::-1]))
      return {"text": "; ".join(lines) or "none", "a2a_artifacts": parts and [{"name": "files", "parts": parts}]}
`;
