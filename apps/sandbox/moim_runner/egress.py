"""Points a sandbox's programs at the egress proxy, if the platform has one."""

import os

_DIRECT = "localhost,127.0.0.1,.svc,.cluster.local"


def proxy_variables(account: str | None) -> dict[str, str]:
    """The account tells the proxy which workflow calls."""
    if not account or not (proxy := os.environ.get("MOIM_EGRESS_PROXY")):
        return {}
    url = f"http://{account}@{proxy}"
    variables = {"HTTP_PROXY": url, "HTTPS_PROXY": url, "NO_PROXY": _DIRECT}
    return {**variables, **{name.lower(): value for name, value in variables.items()}}
