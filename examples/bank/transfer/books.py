"""The ledger's client. `post`, `reverse` and `find` run inside an effect, whose key marks the entry."""

from dataclasses import dataclass
from typing import Any

import moim


class RefusedError(Exception):
    """The ledger has posted nothing."""


@dataclass
class Books:
    has_customer: bool

    async def balances(self) -> Any:
        return await self._request(balances=True)

    async def post(self, account: str, won: int) -> Any:
        answer = await self._request(post={"key": moim.effect_key(), "account": account, "won": won})
        if "refusal" in answer:
            raise RefusedError(answer["refusal"])
        return answer["entry"]

    async def reverse(self, account: str, won: int) -> Any:
        return await self.post(account, -won)

    async def find(self, _account: str, _won: int) -> Any:
        """Moim calls it after a crash, to learn whether the entry was posted."""
        return (await self._request(find=moim.effect_key()))["entry"] or moim.NOT_DONE

    async def _request(self, **request: object) -> Any:
        # A conversation runs one turn at a time, so two chats of one customer cannot spend the same money.
        context_id = "books" if self.has_customer else None
        answer = await moim.call("team-b/ledger", parts=[{"data": request}], context_id=context_id)
        if answer.state != "completed":
            raise RuntimeError(f"The ledger did not answer: {answer.text}")
        return answer.data
