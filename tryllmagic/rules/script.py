"""Actions as the JSON objects that scripts send."""

import json
from functools import cache
from typing import Any

from pydantic import ValidationError

from tryllmagic.rules.actions import (
    campaign,
    clock,
    editing,
    encounter,
    generate,
    house_rules,
    library,
    roster,
    spells,
    timers,
    vitals,
)
from tryllmagic.rules.faults import explain
from tryllmagic.rules.refusal import Refusal
from tryllmagic.rules.scene import Action
from tryllmagic.rules.tryll import changing, charging, draining, gems
from tryllmagic.rules.xarraj import unlocking

_MODULES = (
    *(campaign, clock, editing, encounter, generate, house_rules, library, roster, spells, timers, vitals),
    *(changing, charging, draining, gems, unlocking),
)


@cache
def actions() -> dict[str, type[Action]]:
    """Every action that a script may send, by the word in its `do`."""
    classes = (each for module in _MODULES for each in vars(module).values() if isinstance(each, type))
    return {c.model_fields["do"].default: c for c in classes if issubclass(c, Action) and "do" in c.model_fields}


def parse(fields: dict[str, Any]) -> Action:
    do = fields.get("do")
    if not isinstance(do, str) or do not in actions():
        raise Refusal(f"“do” must be one of: {', '.join(sorted([*actions(), 'undo', 'redo']))}.")
    # A null is a field left out, unless that is a value which the field can have.
    known = actions()[do].model_fields
    unset = {str(info.validation_alias or name) for name, info in known.items() if info.default is not None}
    if issubclass(actions()[do], roster.TypedDetails):
        fields = {key: value for key, value in fields.items() if value is not None or key not in unset}
    try:
        return actions()[do].model_validate_json(json.dumps(fields), strict=True)
    except ValidationError as error:
        raise Refusal(explain(error)) from None
