"""The ledger's client. Each function runs inside an effect, whose key marks the entry."""

from typing import Any

import moim


class RefusedError(Exception):
    """The ledger has posted nothing."""


async def _request(**request: object) -> Any:
    answer = await moim.call("team-b/ledger", parts=[{"data": request}])
    if answer.state != "completed":
        raise RuntimeError(f"The ledger did not answer: {answer.text}")
    return answer.data


async def post(account: str, won: int) -> Any:
    answer = await _request(post={"key": moim.effect_key(), "account": account, "won": won})
    if "refusal" in answer:
        raise RefusedError(answer["refusal"])
    return answer["entry"]


async def reverse(account: str, won: int) -> Any:
    return await post(account, -won)


async def find(_account: str, _won: int) -> Any:
    """Moim calls it after a crash, to learn whether the entry was posted."""
    return (await _request(find=moim.effect_key()))["entry"] or moim.NOT_DONE
