"""Wands, scrolls, potions and powers, from a few letters: "wand fire ogres", "potion 7"."""

from collections.abc import Iterator
from functools import partial

from tryllmagic.gui import aiming
from tryllmagic.gui.aiming.choices import Choices
from tryllmagic.gui.commands import typed_aim
from tryllmagic.gui.commands.suggestion import Suggestion, as_who, begun, doing
from tryllmagic.gui.session.session import Session
from tryllmagic.rules.effects.aim import Aim
from tryllmagic.rules.items.uses import Use, every_use, price_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.effects import Shot

_VERBS = {"potion": "drink quaff", "scroll": "read"}


def _called(use: Use) -> str:
    kind = use.item.kind if use.item else "power"
    return f"{use.title} use {kind} {_VERBS.get(kind, '')}"


def _meant(found: list[Use], words: list[str]) -> Use | None:
    """The only one; or among one item's, the only one whose own name the last word begins: "wand fire"."""
    if len({use.title for use in found}) == 1:
        return found[0]
    own = [use for use in found if use.name.lower().startswith(words[-1].lower())]
    one_item = len({use.item and use.item.id for use in found}) == 1 and found[0].item
    return own[0] if one_item and len(own) == 1 and "of" not in words else None


def _line(session: Session, who: Character, use: Use, aim: Aim | None = None) -> Suggestion:
    price = price_of(session.campaign, who, use)
    paid = price.leaves or price.text
    paid += (" doses" if use.item.kind == "potion" else " charges") if use.item and price.leaves else ""
    action = aiming.using.as_played(who, use, aim)
    run = as_who(session, who, partial(aiming.using.use, session, who, use, aim))
    line = doing(session, f"{who.name} uses {use.title}", typed_aim.on_trial(action), paid, run)
    tone = line.tone if line.tone == "muted" else price.tone
    return line._replace(does=use.brief, tone=tone, plays=action, turns_to=who.id)


def uses(session: Session, who: Character, words: list[str], weapons: bool) -> Iterator[Suggestion]:
    """A weapon's name means an attack sooner than its powers, so those are asked for apart."""
    every = [use for use in every_use(session.campaign, who) if bool(use.item and use.item.weapon) == weapons]
    names = list(map(_called, every))
    for cut in range(min(len(words), 8) if every and words[0][0].isalpha() else 0, 0, -1):
        found = [every[at] for at in begun(" ".join(words[:cut]), names)]
        ways = typed_aim.readings(Choices(session.campaign, who.id), words[cut:]) if found and words[cut:] else []
        if not found or (words[cut:] and not ways):
            continue
        meant = _meant(found, words[:cut])
        for use in sorted(found, key=lambda use: use is not meant):
            plain = _line(session, who, use)
            shot = Shot.model_construct(name=use.name, does=use.does, level=use.level, caster=who.id)
            lines = typed_aim.aimed(session, shot, ways, partial(_line, session, who, use), plain) if ways else [plain]
            yield from (each._replace(loose=each.loose or meant is None) for each in lines)
        return
