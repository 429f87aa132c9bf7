"""`moim.token`: shows the company's own APIs which customer a step acts for."""

import asyncio
import contextlib
import contextvars
import re
from collections.abc import Awaitable, Callable

import httpx

from moim_runner.frames import to_json
from moim_runner.masking import TOKEN_START
from moim_runner.steps.context import TurnContext, turn_in_force

from ._errors import CallError
from ._gateway import PASSING_STATUSES, PassingError, Patience, connect


class TokenError(Exception):
    """Moim has given no token. The message says why."""

    def __init__(self, message: str, reason: str = "REFUSED") -> None:
        super().__init__(message)
        #: `NO_CUSTOMER`, `AUDIENCE_NOT_ALLOWED`, `ISSUER_NOT_ALLOWED`, `TEST_RUN`, `TURN_ENDED`,
        #: `UNAVAILABLE` or `REFUSED`.
        self.reason = reason


async def _ask_once(client: httpx.AsyncClient, audience: str, turn: TurnContext) -> str:
    headers = {"Moim-Turn": turn.turn_pass, "Content-Type": "application/json"}
    response = await client.post("/sandbox/tokens", content=to_json({"audience": audience}), headers=headers)
    answer = {"message": f"The gateway has answered with HTTP status {response.status_code}."}
    with contextlib.suppress(ValueError, TypeError):
        answer.update(response.json())
    if "token" in answer:
        return answer["token"]
    if response.status_code in PASSING_STATUSES:
        wait = response.headers.get("retry-after", "")
        raise PassingError(answer["message"], int(wait) if wait.isdecimal() else 0)
    raise TokenError(answer["message"], answer.get("reason", "REFUSED"))


async def _ask(audience: str, turn: TurnContext) -> str:
    patience = Patience()
    try:
        async with connect() as client:
            while True:
                try:
                    return await _ask_once(client, audience, turn)
                except (PassingError, httpx.TransportError) as error:
                    await patience.wait(error)
    except CallError as error:
        problem = str(error)
    # Without its cause: a timeout in an error's chain would put the effect around this call in doubt.
    raise TokenError(problem, "UNAVAILABLE")


async def _from_gateway(audience: str, turn: TurnContext) -> str:
    # In an empty context, the request is neither traced nor taken for a write of the step's.
    asking = asyncio.Task(_ask(audience, turn), context=contextvars.Context())
    try:
        # A durable run whose branch awaits a task directly counts as idle, and might be suspended.
        return await asyncio.shield(asking)
    finally:
        asking.cancel()


#: `moim.testing` puts its own here.
minter: contextvars.ContextVar[Callable[[str, TurnContext], Awaitable[str]]] = contextvars.ContextVar(
    "minter", default=_from_gateway
)


async def token(audience: str, /) -> str:
    """A JWT for five minutes, signed by Moim. `sub` is the turn's customer, and `act` the agents.

    Ask for one where you use it. It is never journaled, so a replay gets a new one.

    Args:
        audience: The API that it is for. An administrator must have allowed the tenant to name it.

    Raises:
        TokenError: The turn has no customer, the audience is not allowed, or the gateway is away.
    """
    if not isinstance(audience, str):
        raise TypeError(f"moim.token takes the audience as a text, not {type(audience).__name__}.")
    if not re.fullmatch(r"[!-~]{1,1024}", audience):
        raise ValueError("An audience has from 1 to 1024 characters of ASCII, and no spaces.")
    turn = turn_in_force()
    if turn is None:
        problem = "moim.token works only during a turn. In a test, use moim.testing."
        raise TokenError(problem, "TURN_ENDED")
    if turn.run and turn.run.mode == "trial":
        # The replay that precedes a move runs nothing, so nobody is to accept this.
        return f"{TOKEN_START}.trial.unsigned"
    return await minter.get()(audience, turn)
