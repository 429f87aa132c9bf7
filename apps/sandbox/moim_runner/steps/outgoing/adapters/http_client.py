"""For `http.client`, on which `urllib.request`, `urllib3` and `httplib2` are built."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from types import ModuleType
from typing import Any
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from ..call import Call
from ..core import Outgoing
from ..patching import wrap
from ..request import Origin, Request, whole_body
from .http_client_body import WatchedBody

#: By connection, the call whose answer comes next.
_calls: WeakKeyDictionary[Any, Call] = WeakKeyDictionary()
#: The same, while the adapter of a library above this one makes the call.
_calls_from_above: WeakKeyDictionary[Any, Call] = WeakKeyDictionary()
_NO_CALL = Call({})


def path_of(target: str) -> str:
    """With its query. The target of a request to a proxy is a whole URL."""
    return target if target.startswith("/") else "/" + "".join(target.split("/", 3)[3:])


def describe(connection: Any, method: str, target: str, headers: Mapping[str, str], body: object) -> Request:
    scheme = "https" if connection.default_port == 443 else "http"
    origin = reader = Origin.of(scheme, connection.host, connection.port)
    if tunnel_host := getattr(connection, "_tunnel_host", None):
        origin = Origin.of(scheme, tunnel_host, connection._tunnel_port)
        # Only TLS keeps a proxy from reading what goes through its tunnel.
        reader = origin if scheme == "https" else reader
    if not target.startswith("/") and "://" in target:
        origin = Origin.of_url(target)
    path = unquote(path_of(target).partition("?")[0])
    return Request(method, origin, path, headers, whole_body(body), is_open_to_proxy=reader != origin)


@contextmanager
def reporting_to(call: Call, connection: Any) -> Iterator[None]:
    """The request that the connection sends meanwhile has been through the core, and this is its call."""
    _calls_from_above[connection] = call
    try:
        with call.ending_on_error():
            yield
    finally:
        del _calls_from_above[connection]


def _call_on(connection: Any) -> Call:
    return _calls_from_above.get(connection) or _calls.get(connection, _NO_CALL)


def connecting(connection: Any) -> AbstractContextManager[None]:
    return _call_on(connection).ending_on_error(unsent=True)


def _send(plain: Callable[..., Any], connection: Any, data: object) -> Any:
    """Connects as the plain method would, to tell a failure to connect from a failure to send."""
    if connection.sock is None and connection.auto_open:
        with connecting(connection):
            connection.connect()
    return plain(connection, data)


def _get_response(plain: Callable[..., Any], connection: Any) -> Any:
    call = _call_on(connection)
    _calls.pop(connection, None)
    with call.ending_on_error():
        response = plain(connection)
    call.answered(response.status, response.headers)
    if response.length == 0 or response.fp is None:
        call.end()
    elif call.is_open:
        response.fp = WatchedBody(response, call)
    return response


def patch(outgoing: Outgoing, client: ModuleType) -> None:
    def end_headers(
        plain: Callable[..., Any], connection: Any, message_body: object = None, **options: Any
    ) -> Any:
        # The request line and the headers wait in this buffer, however the step has put them there.
        if connection in _calls_from_above or not connection._buffer:
            return plain(connection, message_body, **options)
        first, *lines = connection._buffer
        method, target, *_ = first.decode("latin-1").split(" ")
        fields = [line.decode("latin-1").partition(":") for line in lines]
        headers = {name.lower(): value.strip() for name, _, value in fields}
        call = _calls[connection] = outgoing.begin(
            describe(connection, method, target, headers, message_body)
        )
        kept = [line for line, (name, _, _) in zip(lines, fields, strict=True) if not call.replaces(name)]
        connection._buffer[1:] = kept
        with call.ending_on_error():
            for name, value in call.added_headers.items():
                connection.putheader(name, value)
            return plain(connection, message_body, **options)

    wrap(client.HTTPConnection, "endheaders", end_headers)
    wrap(client.HTTPConnection, "send", _send)
    wrap(client.HTTPConnection, "getresponse", _get_response)
