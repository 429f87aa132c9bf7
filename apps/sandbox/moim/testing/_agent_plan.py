"""Reads the keys of moim.yaml that concern an agent, into the form that the platform gives a sandbox."""

import re

from moim_runner.frames import Json

TRUE = ("true", "True", "TRUE")
_MILLISECONDS = {"ms": 1, "s": 1000, "m": 60_000, "h": 3_600_000, "d": 86_400_000}


def _place_of(text: str | None) -> Json | None:
    file, _, name = (text or "").rpartition(":")
    return {"file": file, "name": name} if text else None


def _approval_of(given: Json) -> Json:
    amounts = re.findall(r"([\d.]+)\s*(ms|[smhd])", given.get("timeout", "7d"))
    timeout = sum(float(amount) * _MILLISECONDS[unit] for amount, unit in amounts)
    return {"by": given["by"], "count": int(given.get("count", 1)), "timeout": timeout}


def _tool_of(given: Json) -> Json:
    return {
        "readOnly": given.get("readOnly") in TRUE,
        "delegates": given.get("delegates") in TRUE,
        "check": _place_of(given.get("check")),
        "approval": _approval_of(given["approval"]) if "approval" in given else None,
    }


def plan_of(manifest: Json) -> Json:
    """Each of the manifest's values is the text that was written."""
    return {
        "agent": _place_of(manifest["agent"]),
        "context": _place_of(manifest.get("context")),
        "tools": {name: _tool_of(given or {}) for name, given in (manifest.get("tools") or {}).items()},
        "durable": manifest.get("durable") in TRUE,
    }
