"""The JSON Schema of .afvgame files, made from the stored models.

To publish it: python -m tracker.schema > docs/afvgame.schema.json
"""

import json
import re
from typing import Any

from pydantic import TypeAdapter

from tracker.core.limits import MOST_STEPS
from tracker.formats.afvgame import FORMAT, SIGNATURE, StoredGame, StoredStep
from tracker.games.part_types import OWNER_PATTERNS, PART_TYPES, part_type


def game_schema() -> dict[str, Any]:
    """The JSON Schema of a game file, in today's format or an earlier one."""
    types: dict[Any, Any] = {
        (owner, part): part_type(owner, part) for owner in PART_TYPES for part in PART_TYPES[owner]
    }
    types |= {"game": StoredGame, "step": StoredStep}
    made, shared = TypeAdapter.json_schemas([(key, "validation", TypeAdapter(kind)) for key, kind in types.items()])
    models = shared["$defs"]

    def owned(owner: str) -> dict[str, Any]:
        parts = {part: made[(owner, part), "validation"] for part in PART_TYPES[owner]}
        return {
            "type": "object",
            "properties": {part: schema for part, schema in parts.items() if not part.endswith(".")},
            "patternProperties": {
                f"^{re.escape(part)}": schema for part, schema in parts.items() if part.endswith(".")
            },
            "additionalProperties": False,
        }

    game = models.pop(StoredGame.__name__)
    fields = game["properties"]
    (audience,) = fields["parts"]["patternProperties"]
    owners = {f"^{pattern}$": owned(owner) for owner, pattern in OWNER_PATTERNS.items()}
    fields["file"] = {"const": SIGNATURE}
    fields["format"]["maximum"] = FORMAT
    fields["parts"] = _only({audience: _only(owners)})
    fields["history"] = {"type": "array", "maxItems": MOST_STEPS, "items": made["step", "validation"]}
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"{SIGNATURE}, format {FORMAT}"}
    return {**head, **_bare(game), "$defs": {name: _bare(model) for name, model in models.items()}}


def _only(patterns: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "patternProperties": patterns, "additionalProperties": False}


def _bare(schema: Any) -> Any:
    """Without titles, docstrings and defaults, so that only a change to the format changes the schema."""
    if not isinstance(schema, dict):
        return [_bare(each) for each in schema] if isinstance(schema, list) else schema
    return {
        key: {name: _bare(each) for name, each in value.items()} if key == "properties" else _bare(value)
        for key, value in schema.items()
        if key not in ("title", "description", "default")
    }


if __name__ == "__main__":
    print(json.dumps(game_schema(), indent=1))
