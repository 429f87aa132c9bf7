"""Turns what the APIs report into one form, and estimates what they have not reported."""

from ....frames import Json
from ...usage import ModelUsage
from .answer import Answer, object_at
from .model_request import ModelRequest

_BYTES_PER_TOKEN = 4
_MOST_TOKENS = 2**31 - 1


def _count(usage: Json, *names: str) -> int:
    """The first of these that is a count."""
    counts = (usage.get(name) for name in names)
    return next((each for each in counts if type(each) is int and 0 <= each <= _MOST_TOKENS), 0)


def _estimate(value: object) -> int:
    """By the size of its texts. An image or a recording costs far less than its base64, and is left out."""
    size, pending = 0, [value]
    while pending:
        each = pending.pop()
        if isinstance(each, dict):
            pending.extend(item for name, item in each.items() if name not in ("data", "encrypted_content"))
        elif isinstance(each, list):
            pending.extend(each)
        elif isinstance(each, str) and not each.startswith("data:"):
            size += len(each.encode(errors="replace"))
    return -(-size // _BYTES_PER_TOKEN)


def usage_of(model: str, request: ModelRequest, answer: Answer) -> ModelUsage:
    """`model` is the name that may be shown."""
    usage = answer.usage
    given = _count(usage, "input_tokens", "prompt_tokens")
    made = _count(usage, "output_tokens", "completion_tokens")
    if request.api == "anthropic":
        read, written = _count(usage, "cache_read_input_tokens"), _count(usage, "cache_creation_input_tokens")
        given = min(_MOST_TOKENS, given + read + written)
    else:
        details = object_at(usage, "input_tokens_details") or object_at(usage, "prompt_tokens_details")
        read = min(given, _count(details, "cached_tokens"))
        written = min(given - read, _count(details, "cache_write_tokens"))
        total = _count(usage, "total_tokens")
        if request.operation == "embeddings":
            given = given or total
        else:
            # Some servers count a model's reasoning only in the total.
            made = max(made, total - given)
    if not answer.has_final_usage:
        given = given or _estimate(request.fields)
        output = [answer.whole.get(name) for name in ("choices", "output", "content")]
        made = max(made, answer.token_events, _estimate(output))
    return ModelUsage(model, given, read, written, made)
