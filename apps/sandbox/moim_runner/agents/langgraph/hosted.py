from contextvars import ContextVar
from dataclasses import dataclass, field

from ..turn import AgentTurn
from .nodes import Nodes
from .saver import JournalSaver
from .values import Pieces


@dataclass(frozen=True)
class Hosted:
    """The attempt that a model or a tool is called for."""

    turn: AgentTurn
    saver: JournalSaver
    pieces: Pieces
    nodes: Nodes
    #: By the model's id for the call.
    tool_results: dict[str, object] = field(default_factory=dict)


#: Inside a tool that is one durable call. It lists the graphs that the tool has run.
graphs_of_tool: ContextVar[list[object] | None] = ContextVar("graphs_of_tool", default=None)

hosted: ContextVar[Hosted | None] = ContextVar("hosted", default=None)
