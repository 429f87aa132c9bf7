from contextvars import ContextVar
from dataclasses import dataclass, field

from ..turn import AgentTurn
from .saver import JournalSaver
from .values import Pieces


@dataclass(frozen=True)
class Hosted:
    """The attempt that a model or a tool is called for."""

    turn: AgentTurn
    saver: JournalSaver
    pieces: Pieces
    #: By the model's id for the call.
    tool_results: dict[str, object] = field(default_factory=dict)


hosted: ContextVar[Hosted | None] = ContextVar("hosted", default=None)
