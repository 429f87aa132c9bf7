"""Runs a workflow in the test's own process, with the runner's code and no platform.

def test_it_asks_first():
    transfer = Workflow("transfer")
    asked = transfer.send("Send 50000 won to Mom")
    assert asked.state == "input-required"
    assert transfer.send("yes", task_id=asked.task_id).state == "completed"
"""

from ._approvals import ApprovalRequest
from ._conversation import Reply
from ._crashes import crash_everywhere
from ._customers import StandIn
from ._usage import Tokens
from ._workflow import Workflow

__all__ = ["ApprovalRequest", "Reply", "StandIn", "Tokens", "Workflow", "crash_everywhere"]
