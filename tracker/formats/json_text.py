"""Reading the JSON of a player's files, with faults that say where."""

import json
from collections import Counter
from typing import Any


def text_of(content: bytes, errors: str = "strict") -> str:
    """Whatever byte-order mark or Unicode encoding an editor has left."""
    return content.decode(json.detect_encoding(content), errors)


def parse_json(content: bytes, repeats: bool = False) -> Any:
    """With `repeats`, the last of two equal keys holds. Raises ValueError with a reason to put in a sentence."""
    try:
        data = json.loads(text_of(content), object_pairs_hook=None if repeats else _no_repeats)
        json.dumps(data, ensure_ascii=False).encode()  # Refuses lone surrogates, which UTF-8 cannot encode.
    except (ValueError, RecursionError) as error:
        raise ValueError(_fault(error)) from None
    return data


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        counts = Counter(name for name, _ in pairs)
        raise ValueError(f'"{next(name for name, count in counts.items() if count > 1)}" is given twice')
    return data


def _fault(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
            return f"it is cut off at line {error.lineno}"
        return f"it is not valid JSON at line {error.lineno}, column {error.colno}"
    if isinstance(error, UnicodeEncodeError):
        return "its text holds half of a Unicode character"
    if isinstance(error, UnicodeDecodeError):
        return f"byte {error.start} is not {error.encoding.upper()} text"
    return "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
