"""For `urllib.request`. It sends with `http.client`, so only its choice of a proxy is patched here."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from ..core import Outgoing
from ..patching import wrap
from ..request import Origin


def patch(outgoing: Outgoing, urllib_request: ModuleType) -> None:
    def proxy_open(plain: Callable[..., Any], handler: Any, req: Any, *arguments: Any, **options: Any) -> Any:
        if outgoing.skips_proxies(Origin.of_url(req.full_url)):
            # The next handler then sends it directly.
            return None
        return plain(handler, req, *arguments, **options)

    wrap(urllib_request.ProxyHandler, "proxy_open", proxy_open)
