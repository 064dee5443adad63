"""What a command needs before it can run. Each gives the reason why not, or nothing."""

from collections.abc import Callable

from tryllmagic.gui.session.session import SHOW_SECRETS, Session
from tryllmagic.rules.character.classes import is_monster
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.paths import on_lesser_path

Need = Callable[[Session], str]


def a_campaign(session: Session) -> str:
    return "" if session.is_open else "Open or make a campaign first."


def not_hiding(session: Session) -> str:
    return SHOW_SECRETS if session.hiding else ""


def secrets_shown(session: Session) -> str:
    return a_campaign(session) or not_hiding(session)


def someone(test: Callable[[Character], object] = lambda _who: True, otherwise: str = "") -> Need:
    def need(session: Session) -> str:
        if session.who is None:
            return a_campaign(session) or (SHOW_SECRETS if session.behind_curtain else "Add a character first.")
        return "" if test(session.who) else f"{session.who.name} {otherwise}."

    return need


def undoable(session: Session) -> str:
    return "" if session.document.history.past or session.tapping else "There is nothing to undo."


def redoable(session: Session) -> str:
    return "" if session.document.history.future else "There is nothing to redo."


def a_fight(session: Session) -> str:
    return "" if session.campaign.encounter else "No encounter is running."


def in_a_fight(need: Need) -> Need:
    return lambda session: a_fight(session) or need(session)


anyone = someone()
a_caster = someone(lambda who: who.casts, "has no magic")
a_memory = someone(lambda who: "memory" in magic_of(who).features, "does not memorize spells")
lesser_path = someone(on_lesser_path, "is not on the Lesser path")
an_npc = someone(lambda who: not who.player, "is a player's character, and always in view")
a_gem = someone(lambda who: who.gems, "has no gem")
a_chart = someone(lambda who: not is_monster(who), "has no experience chart here. Set the level under Details")


def an_npc_to_keep(session: Session) -> str:
    return secrets_shown(session) or someone(lambda who: not who.player, "is a player's character. Export them")(
        session
    )


def a_lone_player(session: Session) -> str:
    return anyone(session) or ("" if session.solo else "A DM's rolls for initiative are made in an encounter.")


def nothing(_session: Session) -> str:
    return ""
