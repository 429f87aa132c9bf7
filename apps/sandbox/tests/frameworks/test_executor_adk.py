"""Google ADK's `A2aAgentExecutor`. ADK is installed with requirements-clients.txt, in another Python."""

import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

APP = """
import os
from google.adk.a2a.executor.a2a_agent_executor import A2aAgentExecutor
from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import InMemoryRunner
from google.adk.tools import FunctionTool
from google.genai import types

paid = []

class Scripted(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        if llm_request.contents[-1].parts[-1].function_response:
            part = types.Part(text=f"Paid {paid}")
        else:
            part = types.Part.from_function_call(name="refund", args={"won": 32000})
        yield LlmResponse(content=types.Content(role="model", parts=[part]))

def refund(won: int) -> str:
    paid.append(won)
    return "ok"

root = LlmAgent(name="a", model=Scripted(model="m"), tools=[FunctionTool(refund, require_confirmation=True)])
agent = A2aAgentExecutor(runner=InMemoryRunner(root), force_new_version=os.environ["EXECUTOR"] == "new")
"""

CALLER = """
import json, sys
sys.path += sys.argv[2:]
from moim.testing import Workflow

for executor in ("legacy", "new"):
    agent = Workflow(sys.argv[1], secrets={"EXECUTOR": executor})
    for is_confirmed in (False, True):
        asked = agent.send("Refund")
        call = asked.parts[0]["data"]
        answer = {"id": call["id"], "name": call["name"], "response": {"confirmed": is_confirmed}}
        parts = [{"data": answer, "metadata": {"adk_type": "function_response"}}]
        done = agent.send(parts=parts, task_id=asked.task_id)
        print(json.dumps([asked.state, call["name"], done.state, done.artifacts[-1]["parts"][0]["text"]]))
"""


@pytest.mark.skipif("MOIM_TEST_CLIENTS_PYTHON" not in os.environ, reason="npm run test:frameworks sets it")
def test_adk_asks_for_its_confirmation_and_pays_only_once_it_has_it(tmp_path):
    (tmp_path / "moim.yaml").write_text("name: adk\nagent: app.py:agent\n")
    (tmp_path / "app.py").write_text(APP)
    # Behind its own packages, that Python gets Moim and what `moim.testing` needs.
    (borrowed := tmp_path / "site-packages").mkdir()
    for name in ("ruamel", "psutil"):
        (borrowed / name).symlink_to(Path(sysconfig.get_path("purelib"), name))
    paths = [Path(__file__).parents[2], borrowed]
    command = [os.environ["MOIM_TEST_CLIENTS_PYTHON"], "-B", "-c", CALLER, tmp_path, *paths]
    lines = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    asked = ["input-required", "adk_request_confirmation", "completed"]
    assert list(map(json.loads, lines)) == [[*asked, "Paid []"], [*asked, "Paid [32000]"]] * 2
