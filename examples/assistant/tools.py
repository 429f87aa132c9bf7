"""The bank's agents, as a model sees them."""

import json
from dataclasses import dataclass

from openai.types.chat import ChatCompletionFunctionToolParam

import moim

AGENTS = {
    "balance": "Tells the customer's balances",
    "transfer": "Prepares a transfer, which the customer is then asked to confirm",
    "advice": "Gives advice on saving and investing",
}

TOOLS: list[ChatCompletionFunctionToolParam] = [
    {
        "type": "function",
        "function": {
            "name": name,
            "description": description,
            "parameters": {
                "type": "object",
                "properties": {"request": {"type": "string", "description": "In the customer's language"}},
                "required": ["request"],
            },
        },
    }
    for name, description in AGENTS.items()
]


@dataclass
class ToolCall:
    id: str = ""
    name: str = ""
    arguments: str = ""

    async def run(self) -> moim.Result | str:
        """A string tells the model what went wrong, so that it can do better or explain."""
        try:
            request = json.loads(self.arguments)["request"]
        except (ValueError, KeyError, TypeError):
            request = None
        if self.name not in AGENTS or not isinstance(request, str):
            return f'Call one of {", ".join(AGENTS)} with {{"request": "…"}}.'
        try:
            return await moim.call(self.name, request)
        except moim.CallError as error:
            return f"The tool failed: {error}"
