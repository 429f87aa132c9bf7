"""Hands the research agent's report to the translation agent."""

from collections.abc import AsyncIterator
from typing import Any

import moim


def artifacts_named(name: str, answer: moim.Result) -> list[dict[str, Any]]:
    if answer.state != "completed":
        raise RuntimeError(f"A sub-agent did not finish: {answer.text}")
    return [artifact for artifact in answer.artifacts if artifact.get("name") == name]


async def run(data: dict[str, Any]) -> AsyncIterator[str | dict[str, Any]]:
    yield {"event": "status", "data": "Searching"}
    research = await moim.call("research", data["question"])
    reports = artifacts_named("report", research)
    if not reports:
        yield research.text
        return

    yield {"event": "status", "data": "Translating"}
    # With references, the timeline shows which artifact fed this task.
    translation = await moim.call("translation", parts=reports[0]["parts"], references=[research])
    artifacts = artifacts_named("report-ko", translation)
    yield {"event": "result", "data": {"text": translation.text, "a2a_artifacts": artifacts}}
