/** Programs that call an agent, ready to paste. A card's own text is in them only as a quoted string. */

interface Callee {
  cardId: number;
  url: string;
  skills: { examples?: string[] }[];
}

const inShell = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** JSON's strings are Python's too. Characters that a terminal would obey, or a reader not see, are left out. */
const quoted = (text: string) => JSON.stringify(text.replace(/\p{C}/gu, ' '));

export function snippetsOf({ cardId, url, skills }: Callee) {
  const text = quoted(skills.flatMap(({ examples = [] }) => examples)[0] ?? 'Hello');
  const opening =
    '{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": {\n    "messageId": "';
  const closing = `", "role": "ROLE_USER", "parts": [{"text": ${text}}]}}}`;
  return {
    // A message with an id that was used before is not run again.
    curl: `curl -s ${inShell(url)} \\
  -H "Authorization: Bearer $AUTH_KEY" -H 'A2A-Version: 1.0' \\
  -d ${inShell(opening)}"$(date +%s)-$RANDOM"${inShell(closing)}`,
    python: `import os
import uuid

import httpx

message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [{"text": ${text}}]}
answer = httpx.post(
    ${quoted(url)},
    headers={"Authorization": f"Bearer {os.environ['AUTH_KEY']}", "A2A-Version": "1.0"},
    json={"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}},
    timeout=300,
)
print(answer.raise_for_status().json())`,
    step: `import moim


async def run(data):
    answer = await moim.call(${cardId}, data["question"])
    return answer.text`,
  };
}
