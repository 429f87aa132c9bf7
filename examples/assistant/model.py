"""An OpenAI-compatible model server, such as vLLM or Ollama."""

import os

from openai import AsyncOpenAI


def required(name: str) -> str:
    if not os.environ.get(name):
        raise RuntimeError(f"{name} is not set. Put it in the file that you give to --env-file.")
    return os.environ[name]


# Read on import, so that a deploy without them fails.
# With no base URL, the SDK would send customers' text to OpenAI.
client = AsyncOpenAI(base_url=required("OPENAI_BASE_URL"), api_key=os.environ.get("OPENAI_API_KEY") or "none")
MODEL = required("OPENAI_MODEL")
