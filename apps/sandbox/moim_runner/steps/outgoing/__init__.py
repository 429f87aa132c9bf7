"""Makes a step's HTTP requests part of its turn and its trace, with no change to the step.

Each adapter describes its library's requests to `core.Outgoing`, which decides what they carry.
"""

import functools
import importlib
import sys
from pathlib import Path

from .adapters import aiohttp, http_client, httpx, urllib3, urllib_request
from .core import Outgoing
from .patching import patch_on_import
from .request import Origin

#: By module. A client that is built on one of these, as `requests` is on `urllib3`, needs no adapter.
_ADAPTERS = {
    "aiohttp": aiohttp.patch,
    "http.client": http_client.patch,
    "httpx": httpx.patch,
    "httpx2": httpx.patch,
    "urllib.request": urllib_request.patch,
    "urllib3": urllib3.patch,
}


def _hides_a_standard_module(code: Path) -> bool:
    files = code.rglob("*.py")
    names = {file.parent.name if file.stem == "__init__" else file.stem for file in files}
    return any(name in sys.stdlib_module_names and name not in sys.modules for name in names)


@functools.cache
def watch_outgoing_calls() -> Outgoing:
    """Patches the clients once in a process. A second patch would report each request twice."""
    outgoing = Outgoing()
    patch_on_import({name: functools.partial(patch, outgoing) for name, patch in _ADAPTERS.items()})
    return outgoing


def trace_outgoing_calls(gateway_url: str) -> None:
    """Call it in the workflow's folder, before that folder is on the import path."""
    watch_outgoing_calls().gateway = Origin.of_url(gateway_url)
    # Later, a step such as `email.py` would be found in place of the module that the clients need.
    if _hides_a_standard_module(Path.cwd()):
        importlib.import_module("httpx")
