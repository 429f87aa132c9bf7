"""Recognises the requests that are sent with POST and cannot be a payment."""

from urllib.parse import parse_qs

from .models.model_request import recognise
from .request import Request

_FORM = "application/x-www-form-urlencoded"
_OAUTH_GRANTS = (
    "authorization_code",
    "client_credentials",
    "password",
    "refresh_token",
    "urn:ietf:params:oauth:grant-type:jwt-bearer",
    "urn:ietf:params:oauth:grant-type:saml2-bearer",
    "urn:ietf:params:oauth:grant-type:token-exchange",
)
#: The model only asks for a call of such a tool. Its provider runs the other kinds, such as an MCP server's.
_CALLERS_TOOLS = (None, "function", "custom")


def _asks_for_token(request: Request) -> bool:
    """A form with one of OAuth 2's grant types, at a path that names a token."""
    is_form = request.headers.get("content-type", "").lower().startswith(_FORM)
    if not (is_form and request.method.upper() == "POST" and "token" in request.path.lower()):
        return False
    return parse_qs(request.body.decode("latin-1")).get("grant_type", [""])[0] in _OAUTH_GRANTS


def _only_asks_model(request: Request) -> bool:
    model = recognise(request)
    if model is None or not model.model or not model.has_prompt:
        return False
    tools = model.fields.get("tools") or []
    # A prompt that is an object names one that the provider has stored, with tools of its own.
    if "mcp_servers" in model.fields or isinstance(model.fields.get("prompt"), dict):
        return False
    return isinstance(tools, list) and all(
        isinstance(tool, dict) and tool.get("type") in _CALLERS_TOOLS for tool in tools
    )


def is_harmless(request: Request) -> bool:
    return _asks_for_token(request) or _only_asks_model(request)
