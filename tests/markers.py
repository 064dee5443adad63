"""Plants a marker in every field of every NPC. The fields are found from the model, so that new ones are covered."""

from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from tryllmagic.rules.effects.aim import stem_and_number
from tryllmagic.rules.model.base import fold
from tryllmagic.rules.model.character import Character, ClassLevel
from tryllmagic.rules.model.effects import Effect

MARKER = "Zzyzx"
# What ties an NPC to the rest of the campaign, or decides whether anything of them is shown.
LEFT_ALONE = {"id", "player", "visibility", "away", "belongs_to"}
# What players see of someone revealed.
GLIMPSED = {"alias", "portrait", "state", "hp", "max_hp", "side", "effects"}


def candidates(kind, old, word):
    """Other values for a field of this type, the most telling first."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return candidates(parts[0], old, word)
    if origin in (Union, UnionType):
        own = [part for part in parts if isinstance(part, type) and isinstance(old, BaseModel) and type(old) is part]
        return [each for part in own or parts if part is not NoneType for each in candidates(part, old, word)]
    if origin is Literal:
        return [each for each in parts if each != old]
    if origin is tuple and parts[-1] is ...:
        return [(each,) for each in candidates(parts[0], None, word)]
    if origin is tuple:
        return list(zip(*(candidates(part, None, word) for part in parts), strict=False))
    if origin is dict:
        return [{key: each} for key in candidates(parts[0], None, word) for each in candidates(parts[1], None, word)]
    if issubclass(kind, BaseModel):
        return [marked(old if isinstance(old, kind) else _least(kind, word), word)]
    if kind is bool:
        return [not old]
    if kind in (int, float):
        return [kind(each) for each in (977, 23, 7, 3, 1, 0) if each != old]
    assert kind is str, f"teach the markers what a {kind} is"
    return [word, *(each for each in ("7d13", "7/2", "17+3") if each != old)]  # for dice, rates and Hit Dice


def _least(model, word):
    needed = {name: field for name, field in model.model_fields.items() if field.is_required()}
    for at in range(5):
        with suppress(ValidationError):
            options = {name: candidates(field.annotation, None, word) for name, field in needed.items()}
            return model(**{name: each[min(at, len(each) - 1)] for name, each in options.items()})
    raise AssertionError(f"teach the markers to make a {model}")


def marked(thing, word, but=()):
    for name, field in type(thing).model_fields.items():
        for value in () if name in but else candidates(field.annotation, getattr(thing, name), word):
            with suppress(ValidationError):
                thing = type(thing).model_validate(dict(thing) | {name: value})
                break
    return thing


def with_markers(campaign):
    """The same campaign, but that its NPCs differ in all that players may not see."""
    people, known = [], [who.alias or who.name for who in campaign.characters if who.visibility == "revealed"]
    groups = {fold(stem_and_number(name)[0]) for name in known}
    for at, who in enumerate(campaign.characters):
        if not campaign.with_players(who):
            kept = LEFT_ALONE | (GLIMPSED if who.visibility == "revealed" else set())
            kept -= {"portrait", "hp", "max_hp"} if who.unseen else set()
            kept |= set() if who.alias or who.visibility != "revealed" else {"name"}
            # Those in view are numbered as though these were not there.
            kept |= {each for each in ("name", "alias") if fold(stem_and_number(getattr(who, each))[0]) in groups}
            other = (ClassLevel(name=f"{MARKER}{at}", level=23, xp=977),) if not who.casts else None
            unseen = Effect(name=f"{MARKER}{at}", condition="charmed")
            classes = other or tuple(each.but(level=each.level % 20 + 1, xp=each.xp + 977) for each in who.classes)
            before, who = (
                who,
                marked(who.but(classes=classes, effects=(*who.effects, unseen)), f"{MARKER}{at}", kept | {"classes"}),
            )
            if who.visibility == "revealed" and before.stated_side != before.side:
                who = who.but(tags=(*who.tags, "party"))  # players see a side, even one that a tag gives
            same = {name for name in Character.model_fields if getattr(who, name) == getattr(before, name)} - kept
            assert same <= {"magic"} - ({"magic"} if who.casts else set()), f"no marker could go in {same}"
        people.append(who)
    return campaign.model_copy(update={"characters": tuple(people)})
