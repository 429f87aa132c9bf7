"""Keeps secrets' values out of error messages and logs."""

import json
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

MASK = "***"

# Masking a value such as "1" or "on" would garble every line and protect nothing.
_SHORTEST = 4

#: How each token from `moim.token` begins: `{"alg":"RS256","typ":"JWT","kid":"moim-` in base64.
TOKEN_START = "eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCIsImtpZCI6Im1vaW0t"
_TOKEN = re.compile(rf"{TOKEN_START}[\w-]*(\.[\w-]+){{0,2}}", re.ASCII)


def without_tokens(text: str) -> str:
    return _TOKEN.sub(MASK, text) if TOKEN_START in text else text


def _spellings(secret: str) -> set[str]:
    # Logs are cut into lines, so each line of a key file is a secret by itself.
    lines = (line.strip() for line in secret.splitlines())
    escaped = (repr(secret)[1:-1], repr(secret.encode())[2:-1], json.dumps(secret)[1:-1])
    return {secret, *lines, *escaped, quote(secret, safe=""), quote_plus(secret)}


def _start_at_end(text: str, secret: str) -> int:
    """Where the text ends in an incomplete start of the secret, or else its length."""
    start = text.find(secret[0], max(0, len(text) - len(secret) + 1))
    while start >= 0 and not secret.startswith(text[start:]):
        start = text.find(secret[0], start + 1)
    return start if start >= 0 else len(text)


class Masker:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        spellings = {each for secret in secrets if len(secret) >= _SHORTEST for each in _spellings(secret)}
        self._spellings = sorted(
            (each for each in spellings if len(each) >= _SHORTEST), key=len, reverse=True
        )

    def mask(self, text: str, limit: int) -> str:
        """Masks before it shortens, so that a cut never leaves the start of a secret."""
        text = without_tokens(text)
        for spelling in self._spellings:
            text = text.replace(spelling, MASK)
        return text if len(text) <= limit else f"{text[:limit]}…"

    def safe_cut(self, text: str) -> int:
        """For a text that will go on: the last place that is inside no secret, whatever follows."""
        tokens = [match.span() for match in _TOKEN.finditer(text)]
        cut = min((_start_at_end(text, each) for each in self._spellings), default=len(text))
        if tokens and text[tokens[-1][1] :] in ("", "."):
            cut = min(cut, tokens[-1][0])
        # That place may be inside another secret, which is whole.
        while True:
            starts = [start for start, end in tokens if start < cut < end]
            for each in self._spellings:
                starts.append(text.find(each, max(0, cut - len(each) + 1), cut + len(each) - 1))
            if (earliest := min((start for start in starts if start >= 0), default=cut)) == cut:
                return cut
            cut = earliest
