"""Makes a step's HTTP requests part of its turn and its trace, with no change to the step.

Each adapter describes its library's requests to `core.Outgoing`, which decides what they carry.
"""

import functools
import importlib
import sys
from pathlib import Path

from .adapters import aiohttp, http_client, httpx, urllib3, urllib_request
from .core import Outgoing
from .patching import Patch, patch_on_import
from .refusals import patch_model_client
from .request import Origin

__all__ = ["trace_outgoing_calls", "watch_outgoing_calls"]

#: By module. A client that is built on one of these, as `requests` is on `urllib3`, needs no adapter.
_ADAPTERS = {
    "aiohttp": aiohttp.patch,
    "http.client": http_client.patch,
    "httpx": httpx.patch,
    "httpx2": httpx.patch,
    "urllib.request": urllib_request.patch,
    "urllib3": urllib3.patch,
}
_WITHOUT_ADAPTER = (
    "A sub-agent that is called with it may not be traced, erased with its parent or counted for the depth "
    "limit. Use moim.call for those calls. In a durable run, its bare writes may not be refused."
)
_MODEL_CLIENTS = ("openai._base_client", "anthropic._base_client")


def _hides_a_standard_module(code: Path) -> bool:
    files = code.rglob("*.py")
    names = {file.parent.name if file.stem == "__init__" else file.stem for file in files}
    return any(name in sys.stdlib_module_names and name not in sys.modules for name in names)


@functools.cache
def watch_outgoing_calls() -> Outgoing:
    """Patches the clients once in a process. A second patch would report each request twice."""
    outgoing = Outgoing()
    adapters: dict[str, Patch] = {
        name: functools.partial(patch, outgoing) for name, patch in _ADAPTERS.items()
    }
    patch_on_import(adapters, _WITHOUT_ADAPTER)
    patch_on_import(
        dict.fromkeys(_MODEL_CLIENTS, patch_model_client),
        "It may report a call that Moim refuses as a connection error.",
    )
    return outgoing


def trace_outgoing_calls(gateway_url: str) -> None:
    """Call it in the workflow's folder, before that folder is on the import path."""
    watch_outgoing_calls().gateway = Origin.of_url(gateway_url)
    # Later, a step such as `email.py` would be found in place of the module that the clients need.
    if _hides_a_standard_module(Path.cwd()):
        importlib.import_module("httpx")
