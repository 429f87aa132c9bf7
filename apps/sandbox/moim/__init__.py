"""What a step may import: calls to sub-agents, files, durable runs, and timing of tools.

`moim.testing` runs a workflow without the platform.
"""

from moim_runner.durable.approvals import Approval, Decision
from moim_runner.durable.effects import NOT_DONE
from moim_runner.durable.errors import DivergenceError, DurableError, EffectError
from moim_runner.durable.waiting import Callback
from moim_runner.transfers import FileError

from ._calls import Stream, call, stream
from ._durable import Answer, approval, ask, callback, effect, effect_key, now, record, sleep, uuid
from ._errors import CallError
from ._files import File, files, save_file
from ._relay import relay
from ._results import Result
from ._tokens import TokenError, token
from ._tools import tool

__all__ = [
    "NOT_DONE",
    "Answer",
    "Approval",
    "CallError",
    "Callback",
    "Decision",
    "DivergenceError",
    "DurableError",
    "EffectError",
    "File",
    "FileError",
    "Result",
    "Stream",
    "TokenError",
    "approval",
    "ask",
    "call",
    "callback",
    "effect",
    "effect_key",
    "files",
    "now",
    "record",
    "relay",
    "save_file",
    "sleep",
    "stream",
    "token",
    "tool",
    "uuid",
]
