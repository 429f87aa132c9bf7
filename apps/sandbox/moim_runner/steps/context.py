from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True)
class TurnContext:
    task_id: str
    #: Trace headers, for every outgoing call.
    trace: dict[str, str]
    #: Proves to the gateway which task a call comes from.
    turn_pass: str


#: The turn whose step is running, in its coroutines and its thread.
current_turn: ContextVar[TurnContext | None] = ContextVar("current_turn", default=None)
