"""Tokens without a platform. They have the claims of real ones, and no signature that anything accepts."""

import base64
import time
import uuid
from collections.abc import Sequence

from moim_runner.frames import Json, to_json

from .._tokens import TokenError

_HEADER = {"alg": "RS256", "typ": "JWT", "kid": "moim-testing"}
_LIFETIME_SECONDS = 300


def _encoded(part: Json) -> str:
    return base64.urlsafe_b64encode(to_json(part)).decode().rstrip("=")


def stand_in_token(audience: str, allowed: Sequence[str], a2a: Json, workflow: str) -> str:
    """`a2a` is that of the turn's `data`."""
    if (user := a2a["user"]) is None:
        raise TokenError("A token names a verified customer. This task has none.", "NO_CUSTOMER")
    if audience not in allowed:
        problem = f"The test has not allowed the audience {audience}. List it in Workflow(audiences=)."
        raise TokenError(problem, "AUDIENCE_NOT_ALLOWED")
    actor: Json = {}
    for name in [*a2a["chain"], workflow]:
        actor = {"sub": name, "act": actor} if actor else {"sub": name}
    now = int(time.time())
    claims = {
        "iss": "moim.testing",
        "aud": audience,
        "sub": user["subject"],
        "sub_id": {"format": "iss_sub", "iss": user["issuer"], "sub": user["subject"]},
        "act": actor,
        "client_id": workflow,
        "task_id": a2a["taskId"],
        "jti": str(uuid.uuid4()),
        "iat": now,
        "exp": now + _LIFETIME_SECONDS,
    }
    return f"{_encoded(_HEADER)}.{_encoded(claims)}.unsigned"
