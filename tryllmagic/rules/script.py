"""Actions as the JSON objects that scripts send."""

import json
import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

from pydantic import ValidationError

from tryllmagic import rules
from tryllmagic.rules.engine.refusal import Refusal
from tryllmagic.rules.engine.scene import Action
from tryllmagic.rules.engine.validation_messages import explain
from tryllmagic.rules.model.items import ItemFacts
from tryllmagic.rules.roster.typed_sheet import TypedSheet


@cache
def actions() -> dict[str, type[Action]]:
    """Every action that a script may send, by the word in its `do`."""
    modules = [import_module(each.name) for each in pkgutil.walk_packages(rules.__path__, f"{rules.__name__}.")]
    classes = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    return {c.model_fields["do"].default: c for c in classes if issubclass(c, Action) and "do" in c.model_fields}


def parse(fields: dict[str, Any]) -> Action:
    do = fields.get("do")
    if not isinstance(do, str) or do not in actions():
        raise Refusal(f"“do” must be one of: {', '.join(sorted([*actions(), 'undo', 'redo']))}.")
    # A null is a field left out, unless that is a value which the field can have.
    known = actions()[do].model_fields
    unset = {str(info.validation_alias or name) for name, info in known.items() if info.default is not None}
    if issubclass(actions()[do], TypedSheet | ItemFacts):
        fields = {key: value for key, value in fields.items() if value is not None or key not in unset}
    try:
        return actions()[do].model_validate_json(json.dumps(fields), strict=True)
    except ValidationError as error:
        raise Refusal(explain(error)) from None
