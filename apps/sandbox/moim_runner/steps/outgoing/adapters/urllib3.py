"""For `urllib3`, and so for `requests`.

`http.client` lies below it and follows the answer. But it is given the body only after the headers have left,
and it never hears of a request whose TLS connection fails. So the call begins here.
"""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from ..core import Outgoing
from ..patching import wrap
from ..request import Origin
from .http_client import connecting, describe, path_of, reporting_to


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _connect(plain: Callable[..., Any], pool: Any, connection: Any, *arguments: Any, **options: Any) -> Any:
    with connecting(connection):
        return plain(pool, connection, *arguments, **options)


def patch(outgoing: Outgoing, urllib3: ModuleType) -> None:
    def make_request(
        plain: Callable[..., Any],
        pool: Any,
        conn: Any,
        method: str,
        url: str,
        *arguments: Any,
        **options: Any,
    ) -> Any:
        given = options.get("headers") or {}
        # Its own class for headers can hold a name twice.
        headers = given.copy() if hasattr(given, "copy") else dict(given)
        by_name = {_text(name).lower(): _text(value) for name, value in headers.items()}
        call = outgoing.begin(describe(conn, method, url, by_name, options.get("body")))
        call.set_headers(headers)
        with reporting_to(call, conn):
            return plain(pool, conn, method, url, *arguments, **{**options, "headers": headers})

    def open_url(
        plain: Callable[..., Any], pool: Any, method: str, url: str, *arguments: Any, **options: Any
    ) -> Any:
        if pool.proxy or "_socks_options" in pool.conn_kw:
            own = Origin.of(pool.scheme, pool.host, pool.port)
            origin = own if url.startswith("/") else Origin.of_url(url)
            if outgoing.skips_proxies(origin):
                settings = {"timeout": pool.timeout, "retries": pool.retries, "headers": pool.headers}
                pool, url = urllib3.HTTPConnectionPool(origin.host, origin.port, **settings), path_of(url)
        return plain(pool, method, url, *arguments, **options)

    wrap(urllib3.HTTPConnectionPool, "_make_request", make_request)
    wrap(urllib3.HTTPConnectionPool, "urlopen", open_url)
    wrap(urllib3.HTTPSConnectionPool, "_validate_conn", _connect)
