"""What a step may import: calls to sub-agents that are safe to repeat, and timing of tools.

`moim.testing` runs a workflow without the platform.
"""

from ._calls import Stream, call, stream
from ._errors import CallError
from ._results import Result
from ._tools import tool

__all__ = ["CallError", "Result", "Stream", "call", "stream", "tool"]
