"""Every command, as data. The menus, the shortcuts, the command box and the list of keys all read this table."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtGui import QGuiApplication

from tryllmagic.gui import casting
from tryllmagic.gui.desk import SHOW_SECRETS, Desk
from tryllmagic.gui.dialogs import gems
from tryllmagic.gui.dialogs.base import HIDE_KEY, Form
from tryllmagic.gui.preferences import Theme
from tryllmagic.gui.widgets.controls import Field, evenly
from tryllmagic.rules.actions.campaign import NameCampaign
from tryllmagic.rules.actions.clock import NextRound
from tryllmagic.rules.actions.encounter import EndEncounter
from tryllmagic.rules.actions.roster import Duplicate, Remove, Set
from tryllmagic.rules.actions.vitals import Wish
from tryllmagic.rules.kinds import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.secrets import in_public
from tryllmagic.rules.tryll.draining import can_drain

if TYPE_CHECKING:
    from tryllmagic.gui.window import Window

Run = Callable[["Window"], object]
Need = Callable[[Desk], str]  # why not, or nothing


def _open(desk: Desk) -> str:
    return "" if desk.is_open else "Open or make a campaign first."


def _dm(desk: Desk) -> str:
    return _open(desk) or (SHOW_SECRETS if desk.hiding else "")


def _someone(test: Callable[[Character], object] = lambda _who: True, otherwise: str = "") -> Need:
    def need(desk: Desk) -> str:
        if desk.who is None:
            return _open(desk) or (SHOW_SECRETS if desk.current else "Add a character first.")
        return "" if test(desk.who) else f"{desk.who.name} {otherwise}."

    return need


def _fighting(desk: Desk) -> str:
    return "" if desk.campaign.encounter else "No encounter is running."


_ANYONE = _someone()
_CASTER = _someone(lambda who: who.casts, "has no magic")
_MEMORY = _someone(lambda who: "memory" in magic_of(who).features, "does not memorize spells")
_LESSER = _someone(lambda who: who.magic.kind == "lesser", "is not on the Lesser path")
_GEMS = _someone(lambda who: who.gems, "has no gem")


class Command(NamedTuple):
    key: str
    text: str
    run: Run
    shortcut: str = ""
    need: Need = _open
    checked: Callable[["Window"], bool] | None = None

    @property
    def title(self) -> str:
        return self.text.replace("&", "").removesuffix("…")


def _always(_desk: Desk) -> str:
    return ""


def _dialog(name: str, *arguments: Callable[[Desk], object]) -> Run:
    """Opens "module.function" among the dialogs, which is imported only then: start-up needs none of them."""
    module, function = name.split(".")

    def run(window: "Window") -> Any:
        opener = getattr(import_module(f"tryllmagic.gui.dialogs.{module}"), function)
        return opener(window.desk, *(argument(window.desk) for argument in arguments))

    return run


def _who(desk: Desk) -> Character | None:
    return desk.who


def _copy(window: "Window", markdown: bool) -> None:
    from tryllmagic.sheets.stat_block import as_markdown, as_text

    desk, write = window.desk, as_markdown if markdown else as_text
    blocks = [write(desk.campaign, in_public(desk.campaign, who), False) for who in desk.selected if desk.shown(who)]
    QGuiApplication.clipboard().setText("\n\n".join(blocks))
    desk.tell("Copied, without secrets.", "good")


def _put_away(window: "Window") -> None:
    desk = window.desk
    away = not all(who.away for who in desk.selected)
    if desk.do(*(Set(who=who.id, away=away) for who in desk.selected)) and away and desk.on_stage():
        desk.select(desk.on_stage()[0].id)


def _duplicate(window: "Window") -> None:
    desk = window.desk
    if desk.do(*(Duplicate(who=who.id) for who in desk.selected)):
        desk.select(desk.campaign.characters[-1].id)


def _rename(window: "Window") -> None:
    name = Field("Name", window.desk.campaign.name)
    dialog = Form(
        window.desk,
        "Name the campaign",
        "Save",
        lambda: [NameCampaign(name=name.text())],
        "It stands at the foot of each printout.",
    )
    dialog.add(evenly(name))
    dialog.start(name)


def _save(window: "Window") -> None:
    if window.save_now():
        window.desk.tell(f"Everything saves itself as you go, in {window.desk.document.path}", "good")


def _theme(name: Theme, text: str) -> Command:
    return Command(
        f"theme_{name}", text, lambda w: w.set_theme(name), need=_always, checked=lambda w: w.preferences.theme == name
    )


def _pane(name: str) -> Command:
    return Command(
        f"pane_{name}",
        f"{name} pane",
        lambda w: w.panes.toggle(name),
        checked=lambda w: name not in w.preferences.closed_panes,
    )


def _list_keys(window: "Window") -> None:
    from tryllmagic.gui.dialogs.help import list_keys

    keys = [
        ("Letters, then Enter", "Cast a spell of the character in view"),
        ("-7, +3 or =20", "Change the hit points of those selected"),
        ("Enter in Name or tag", "Select everyone who matches"),
        ("Ctrl+Enter", "In a dialog that defaults to Cancel, go ahead"),
    ]
    list_keys(
        window.desk, keys + [(window.menus.keys_of(each), each.title) for each in COMMANDS.values() if each.shortcut]
    )


RECENT = Command("recent", "Open &recent", lambda w: None, need=_always)

MENUS: dict[str, list[Command | None]] = {
    "&File": [
        Command("new_campaign", "&New campaign…", lambda w: w.files.new_campaign(), "Ctrl+Shift+N", _always),
        Command("new_character", "New &character in its own file…", lambda w: w.files.new_character(), need=_always),
        Command("sample", "New copy of the sa&mple", lambda w: w.files.sample(), need=_always),
        Command("open", "&Open…", lambda w: w.files.choose(), "Ctrl+O", _always),
        RECENT,
        None,
        Command("save", "&Save", _save, "Ctrl+S"),
        Command("save_as", "Save &as…", lambda w: w.files.save_as(), "Ctrl+Shift+S"),
        Command("restore", "Restore an earlier &version…", _dialog("restore.restore"), need=_dm),
        None,
        Command("import", "&Import characters…", lambda w: w.files.choose_import(), "Ctrl+I"),
        Command("export", "&Export character…", _dialog("exchange.export", _who), need=_ANYONE),
        Command("print", "&Print…", _dialog("printing.open_printing"), "Ctrl+P"),
        None,
        Command("quit", "&Quit", lambda w: w.close(), "Ctrl+Q", _always),
    ],
    "&Edit": [
        Command(
            "undo",
            "&Undo",
            lambda w: w.desk.document.undo(),
            "Ctrl+Z",
            lambda d: "" if d.document.past else "There is nothing to undo.",
        ),
        Command(
            "redo",
            "&Redo",
            lambda w: w.desk.document.redo(),
            "Ctrl+Shift+Z; Ctrl+Y",
            lambda d: "" if d.document.future else "There is nothing to redo.",
        ),
        None,
        Command("box", "Cast, find or &do anything", lambda w: w.top.box.take_focus(), "Ctrl+K"),
        Command("find_spell", "Find a &spell", lambda w: w.desk.typed.emit(""), "Ctrl+F", _CASTER),
        Command(
            "find_character",
            "Find a &character",
            lambda w: w.panes.enter("Roster", w.panes.roster.search),
            "Ctrl+Shift+F",
        ),
        Command("note", "Write a &note", lambda w: w.panes.enter("Journal"), "F2"),
        None,
        Command("copy_text", "Copy stat block as &text", lambda w: _copy(w, False), "Ctrl+Shift+C", _ANYONE),
        Command("copy_markdown", "Copy stat block as &Markdown", lambda w: _copy(w, True), need=_ANYONE),
    ],
    "&Character": [
        Command("add", "&Add a character…", _dialog("details.edit", lambda _desk: None), "Ctrl+N"),
        Command("generate", "&Generate an NPC…", _dialog("npcs.generate"), "Ctrl+G", _dm),
        Command("victim", "Add a quick &victim…", _dialog("npcs.victim"), need=_dm),
        None,
        Command("details", "&Details…", _dialog("details.edit", _who), "Ctrl+D", _ANYONE),
        Command("award", "Award e&xperience…", _dialog("growth.award"), "Ctrl+Shift+X", _ANYONE),
        Command("level_up", "&Level up…", _dialog("growth.level_up", _who), need=_ANYONE),
        Command("path_check", "&Path check, for the Greater path…", _dialog("growth.path_check", _who), need=_LESSER),
        Command("embark", "&Embark on the Greater path…", _dialog("growth.embark", _who), need=_LESSER),
        Command(
            "dual_class",
            "Dual-&class…",
            _dialog("growth.dual_class", _who),
            need=_someone(lambda who: who.magic.kind == "greater", "is not on the Greater path"),
        ),
        None,
        Command("drained", "&I was drained…", _dialog("risks.was_drained", _who), need=_ANYONE),
        Command(
            "wish",
            "Restore lost hit points by a &wish",
            lambda w: w.desk.do(*(Wish(who=who.id) for who in w.desk.selected)),
            need=_someone(lambda who: who.hp_lost, "has lost no hit points for good"),
        ),
        None,
        Command("duplicate", "D&uplicate", _duplicate, need=_ANYONE),
        Command("away", "Put awa&y, or bring back", _put_away, need=_ANYONE),
        Command(
            "remove", "&Remove", lambda w: w.desk.do(*(Remove(who=who.id) for who in w.desk.selected)), need=_ANYONE
        ),
    ],
    "Ma&gic": [
        Command("add_spells", "&Add or learn spells…", _dialog("add_spells.add_spells", _who), "Ctrl+B", _CASTER),
        Command("memorize", "&Memorize the spell", lambda w: w.panes.spellbook.memorize_spell(), "Ctrl+M", _MEMORY),
        Command("forget", "&Forget the spell", lambda w: w.panes.spellbook.forget_spell(), "Ctrl+Shift+M", _MEMORY),
        Command(
            "grant",
            "G&rant manna or mana…",
            _dialog("growth.grant", _who),
            need=_someone(lambda who: "points" in magic_of(who).features, "has no pool"),
        ),
        None,
        Command("add_gem", "Add a &gem…", _dialog("gems.add_gem", _who), "Ctrl+Shift+G", _ANYONE),
        Command("charge", "&Charge a gem…", lambda w: w.panes.gems.act(gems.charge), need=_GEMS),
        Command("give", "&Hand over a gem…", lambda w: w.panes.gems.act(gems.choose_receiver), need=_GEMS),
        Command(
            "drain",
            "&Drain, as a derani…",
            lambda w: w.panes.enter("Drain targets"),
            need=_someone(can_drain, "is not a derani. Details has the tick for a Greater caster"),
        ),
    ],
    "&Time": [
        Command("next_round", "&Next round", lambda w: w.desk.do(NextRound()), "F5"),
        Command("pass_time", "&Pass time…", _dialog("clock.pass_time"), "Ctrl+T"),
        Command("rest", "&Rest until morning…", _dialog("clock.rest"), "Ctrl+R"),
        Command(
            "rest_selected",
            "Rest, with only the &selected asleep…",
            _dialog("clock.rest", lambda d: [who.id for who in d.selected]),
            need=_ANYONE,
        ),
        Command("timers", "&Timers and running spells…", _dialog("clock.timers"), "Ctrl+Shift+T"),
        None,
        Command("encounter", "&Encounter…", _dialog("people.choose_encounter"), "Ctrl+E"),
        Command(
            "declare",
            "&Declare the spell",
            lambda w: w.panes.spellbook.declare_spell(),
            "Ctrl+Return; Ctrl+Enter",
            lambda d: _fighting(d) or _CASTER(d),
        ),
        Command("next_turn", "Next t&urn", lambda w: casting.next_turn(w.desk), "F4", _fighting),
        Command(
            "resolve",
            "Resol&ve what was declared",
            lambda w: casting.resolve(w.desk, w.desk.who),
            "Ctrl+J",
            lambda d: _fighting(d) or _ANYONE(d),
        ),
        Command(
            "spoil",
            "Spoi&l what was declared",
            lambda w: casting.resolve(w.desk, w.desk.who, True),
            "Ctrl+Shift+J",
            lambda d: _fighting(d) or _ANYONE(d),
        ),
        Command("end_encounter", "End t&he encounter", lambda w: w.desk.do(EndEncounter()), "Ctrl+Shift+E", _fighting),
    ],
    "Cam&paign": [
        Command("house_rules", "&House rules…", _dialog("house_rules.house_rules")),
        Command("library", "Spell &library…", _dialog("library.open_library"), "Ctrl+L"),
        Command("import_spells", "&Import spells from a file…", _dialog("import_spells.from_file")),
        Command("paste_spells", "Import spells &copied from a spreadsheet…", _dialog("import_spells.from_clipboard")),
        None,
        Command("rename", "&Name the campaign…", _rename),
    ],
    "&View": [
        Command(
            "hide",
            "&Hide secrets",
            lambda w: w.desk.hide_secrets(not w.desk.hiding),
            HIDE_KEY,
            checked=lambda w: w.desk.hiding,
        ),
        None,
        Command("next_character", "&Next character", lambda w: w.panes.roster.table.step(1), "Ctrl+Down"),
        Command("previous_character", "&Previous character", lambda w: w.panes.roster.table.step(-1), "Ctrl+Up"),
        Command("next_pane", "Next p&ane", lambda w: w.panes.cycle(), "F6"),
        None,
        _theme("system", "Colours as the &system"),
        _theme("light", "&Light colours"),
        _theme("dark", "&Dark colours"),
        Command("larger", "Lar&ger text", lambda w: w.step_text_size(1), "Ctrl++; Ctrl+=", _always),
        Command("smaller", "S&maller text", lambda w: w.step_text_size(-1), "Ctrl+-", _always),
        None,
        *map(_pane, ("Roster", "Gems", "Drain targets", "Journal")),
        Command("reset_layout", "&Reset the layout", lambda w: w.panes.reset()),
    ],
    "&Help": [
        Command("manual", "&Manual", _dialog("help.manual"), "F1", _always),
        Command("reference", "&Rules reference", _dialog("help.rules_reference"), "Shift+F1", _always),
        Command("keys", "&Keyboard shortcuts", _list_keys, need=_always),
        Command("about", "&About tryllmagic", _dialog("help.about"), need=_always),
    ],
}

COMMANDS = {
    command.key: command for commands in MENUS.values() for command in commands if command and command is not RECENT
}
# These act on the character in view, so the command box lets a name come first.
PERSONAL = {each.key for each in (*MENUS["&Character"], *MENUS["Ma&gic"]) if each} - {
    "add",
    "generate",
    "victim",
    "memorize",
    "forget",
}
PERSONAL |= {"print", "export", "copy_text", "copy_markdown", "resolve", "spoil"}
