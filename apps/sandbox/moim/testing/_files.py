"""Files without a blob store: each is a part whose URL holds its bytes."""

import base64
import mimetypes

from moim_runner.frames import Json

from .._files import ANY_BYTES, Content


def as_part(name: str, content: Content, media_type: str | None = None) -> Json:
    media_type = media_type or mimetypes.guess_type(name)[0] or ANY_BYTES
    encoded = base64.b64encode(content if isinstance(content, bytes) else content.read_bytes()).decode()
    return {"url": f"data:{ANY_BYTES};base64,{encoded}", "filename": name, "mediaType": media_type}
