"""Every command, as data. The menus, the shortcuts, the command box and the list of keys all read this table."""

from collections.abc import Callable
from typing import NamedTuple

from tryllmagic.gui import (
    campaign,
    character,
    clock,
    creation,
    dice,
    effects,
    encounter,
    files,
    gear,
    help,
    roster,
    spells,
    tryll,
)
from tryllmagic.gui.commands import prerequisites
from tryllmagic.gui.commands.host import Host
from tryllmagic.gui.encounter import turns
from tryllmagic.gui.forms.dialog import HIDE_KEY
from tryllmagic.gui.session.preferences import Theme
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.spells.spellbook import Spellbook
from tryllmagic.gui.workspace.tabs import TABS, TabName
from tryllmagic.rules.character.hit_points import Wish
from tryllmagic.rules.character.turning import turns_as
from tryllmagic.rules.clock.resting import NextRound
from tryllmagic.rules.encounter.turns import EndEncounter
from tryllmagic.rules.magic.registry import magic_of
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.tryll.draining import can_drain

Run = Callable[[Host], object]


class Command(NamedTuple):
    key: str
    text: str
    run: Run
    shortcut: str = ""
    need: prerequisites.Need = prerequisites.a_campaign
    checked: Callable[[Host], bool] | None = None

    @property
    def title(self) -> str:
        return self.text.replace("&", "").removesuffix("…")


def _opens(find: Callable[[], Callable[[Session], object]]) -> Run:
    """A dialog is looked up only when it is wanted, since that imports it."""
    return lambda window: find()(window.session)


def _opens_for(find: Callable[[], Callable[[Session, Character], object]]) -> Run:
    """Likewise, for the character in view."""
    return lambda window: window.session.who and find()(window.session, window.session.who)


def _save(window: Host) -> None:
    if window.save_now():
        window.session.tell(f"Everything saves itself as you go, in {window.session.document.path}", "good")


def _theme(name: Theme, text: str) -> Command:
    return Command(
        f"theme_{name}",
        text,
        lambda w: w.set_theme(name),
        need=prerequisites.nothing,
        checked=lambda w: w.preferences.theme == name,
    )


def _pane(name: str) -> Command:
    return Command(
        f"pane_{name}",
        f"{name} pane",
        lambda w: w.panes.toggle(name),
        checked=lambda w: name not in w.preferences.closed_panes,
    )


def _tab(name: TabName, text: str, need: prerequisites.Need = prerequisites.anyone) -> Command:
    return Command(f"tab_{name}", text, lambda w: w.panes.turn_to(name), f"Ctrl+{TABS.index(name) + 1}", need)


RECENT = Command("recent", "Open &recent", lambda w: None, need=prerequisites.nothing)

MENUS: dict[str, list[Command | None]] = {
    "&File": [
        Command(
            "new_campaign", "&New campaign…", lambda w: w.files.new_campaign(), "Ctrl+Shift+N", prerequisites.nothing
        ),
        Command(
            "new_character",
            "New &character in its own file…",
            lambda w: w.files.new_character(),
            need=prerequisites.nothing,
        ),
        Command("sample", "New copy of the sa&mple", lambda w: w.files.sample(), need=prerequisites.nothing),
        Command("open", "&Open…", lambda w: w.files.choose(), "Ctrl+O", prerequisites.nothing),
        Command(
            "shelf",
            "S&helf of characters and campaigns…",
            lambda w: w.files.show_shelf(w.run),
            "Ctrl+Shift+O",
            prerequisites.nothing,
        ),
        RECENT,
        None,
        Command("save", "&Save", _save, "Ctrl+S"),
        Command("save_as", "Save &as…", lambda w: w.files.save_as(), "Ctrl+Shift+S"),
        Command(
            "restore",
            "Restore an earlier &version…",
            _opens(lambda: files.restore.restore),
            need=prerequisites.secrets_shown,
        ),
        None,
        Command(
            "import", "&Import characters…", lambda w: w.files.choose_import(), "Ctrl+I", prerequisites.secrets_shown
        ),
        Command("export", "&Export character…", _opens_for(lambda: files.exchange.export), need=prerequisites.anyone),
        Command("print", "&Print…", _opens(lambda: files.printing.open_printing), "Ctrl+P"),
        None,
        Command("quit", "&Quit", lambda w: w.close(), "Ctrl+Q", prerequisites.nothing),
    ],
    "&Edit": [
        Command("undo", "&Undo", lambda w: w.session.undo(), "Ctrl+Z", prerequisites.undoable),
        Command("redo", "&Redo", lambda w: w.session.document.redo(), "Ctrl+Shift+Z; Ctrl+Y", prerequisites.redoable),
        None,
        Command("box", "Cast, find or &do anything", lambda w: w.focus_command_box(), "Ctrl+K"),
        Command("find_spell", "Find a &spell", lambda w: w.session.typed.emit(""), "Ctrl+F", prerequisites.a_caster),
        Command(
            "find_character",
            "Find a &character",
            lambda w: w.panes.enter("Roster", w.panes.roster.search),
            "Ctrl+Shift+F",
        ),
        Command("roll", "R&oll dice…", _opens(lambda: dice.rolling.roll_any), "Ctrl+Shift+R"),
        Command("note", "Write a &note", lambda w: w.panes.enter("Journal"), "F2"),
        None,
        Command(
            "copy_text",
            "Copy stat block as &text",
            lambda w: roster.selection_commands.copy_stat_blocks(w.session, markdown=False),
            "Ctrl+Shift+C",
            prerequisites.anyone,
        ),
        Command(
            "copy_markdown",
            "Copy stat block as &Markdown",
            lambda w: roster.selection_commands.copy_stat_blocks(w.session, markdown=True),
            need=prerequisites.anyone,
        ),
    ],
    "&Character": [
        Command("add", "&Add a character…", _opens(lambda: creation.new_character.add), "Ctrl+N"),
        Command(
            "generate",
            "&Generate an NPC or monster…",
            _opens(lambda: roster.npcs.generate),
            "Ctrl+G",
            prerequisites.secrets_shown,
        ),
        Command("victim", "Add a quick &victim…", _opens(lambda: roster.npcs.victim), need=prerequisites.secrets_shown),
        None,
        Command("details", "&Details…", _opens_for(lambda: character.details.edit), "Ctrl+D", prerequisites.anyone),
        Command(
            "award",
            "Award e&xperience…",
            _opens(lambda: character.experience.award),
            "Ctrl+Shift+X",
            prerequisites.anyone,
        ),
        Command(
            "level_up", "&Level up…", _opens_for(lambda: character.experience.level_up), need=prerequisites.a_chart
        ),
        Command(
            "drain_level",
            "Lo&se a level, to a drain…",
            _opens_for(lambda: character.experience.drain_level),
            need=prerequisites.anyone,
        ),
        Command(
            "path_check",
            "&Path check, for the Greater path…",
            _opens_for(lambda: tryll.paths.path_check),
            need=prerequisites.lesser_path,
        ),
        Command(
            "embark",
            "&Embark on the Greater path…",
            _opens_for(lambda: tryll.paths.embark),
            need=prerequisites.lesser_path,
        ),
        Command(
            "dual_class",
            "Dual-&class…",
            _opens_for(lambda: tryll.paths.dual_class),
            need=prerequisites.a_chart,
        ),
        None,
        Command(
            "add_things",
            "Add &things…",
            _opens_for(lambda: gear.adding.add_things),
            "Ctrl+Shift+A",
            prerequisites.anyone,
        ),
        Command(
            "companion",
            "Add a &familiar, mount or henchman…",
            _opens_for(lambda: gear.companions.add_companion),
            need=prerequisites.anyone,
        ),
        None,
        Command(
            "damage",
            "Da&mage to several…",
            _opens(lambda: encounter.damage.damage),
            "Ctrl+Shift+D",
            prerequisites.anyone,
        ),
        Command(
            "drained", "&I was drained…", _opens_for(lambda: tryll.draining.was_drained), need=prerequisites.anyone
        ),
        Command(
            "wish",
            "Restore lost hit points by a &wish",
            lambda w: w.session.do(*(Wish(who=who.id) for who in w.session.selected)),
            need=prerequisites.someone(lambda who: who.hp_lost, "has lost no hit points for good"),
        ),
        None,
        Command(
            "duplicate",
            "D&uplicate",
            lambda w: roster.selection_commands.duplicate(w.session),
            need=prerequisites.anyone,
        ),
        Command(
            "away",
            "Put awa&y off stage, or bring back",
            lambda w: roster.selection_commands.put_away(w.session),
            need=prerequisites.anyone,
        ),
        Command(
            "reveal",
            "Reveal to players, or &hide from them",
            lambda w: roster.selection_commands.reveal(w.session),
            need=prerequisites.an_npc,
        ),
        Command(
            "remove",
            "&Remove",
            lambda w: roster.selection_commands.remove(w.session),
            need=prerequisites.anyone,
        ),
    ],
    "Ma&gic": [
        Command(
            "add_spells",
            "&Add or learn spells…",
            _opens_for(lambda: spells.add_spells.add_spells),
            "Ctrl+B",
            prerequisites.a_caster,
        ),
        Command(
            "memorize",
            "&Memorize the spell",
            lambda w: w.panes.with_spell(Spellbook.memorize_spell),
            "Ctrl+M",
            prerequisites.a_memory,
        ),
        Command(
            "forget",
            "&Forget the spell",
            lambda w: w.panes.with_spell(Spellbook.forget_spell),
            "Ctrl+Shift+M",
            prerequisites.a_memory,
        ),
        Command(
            "spell_lists",
            "Named &lists of spells…",
            _opens_for(lambda: spells.named_lists.open_lists),
            "Ctrl+Shift+L",
            prerequisites.a_memory,
        ),
        Command("aim", "Aim &what was just cast", lambda w: w.panes.enter_aiming(), "F3"),
        Command(
            "receive",
            "Rec&ord a friend's or a foe's spell…",
            _opens_for(lambda: spells.receiving.receive),
            "Ctrl+Shift+B",
            prerequisites.anyone,
        ),
        Command(
            "add_effect",
            "Add a co&ndition or bonus…",
            _opens(lambda: effects.adding.add_effect),
            "Ctrl+Shift+K",
            prerequisites.anyone,
        ),
        Command(
            "turn_undead",
            "Turn &undead…",
            _opens_for(lambda: dice.rolling.turn_undead),
            need=prerequisites.someone(turns_as, "cannot turn the undead"),
        ),
        Command(
            "grant",
            "G&rant points to the pool…",
            _opens_for(lambda: character.experience.grant),
            need=prerequisites.someone(lambda who: "points" in magic_of(who).features, "has no pool"),
        ),
        None,
        Command("add_gem", "Add a &gem…", _opens_for(lambda: tryll.gems.add_gem), "Ctrl+Shift+G", prerequisites.anyone),
        Command("charge", "&Charge a gem…", lambda w: w.panes.gems.act(tryll.gems.charge), need=prerequisites.a_gem),
        Command("tap", "&Tap a gem for the next cast", lambda w: w.panes.gems.tap_gem(), need=prerequisites.a_gem),
        Command(
            "give",
            "&Hand over a gem…",
            lambda w: w.panes.gems.act(tryll.gems.choose_receiver),
            need=prerequisites.a_gem,
        ),
        Command(
            "drain",
            "&Drain, as a derani…",
            lambda w: w.panes.enter("Drain targets"),
            need=prerequisites.someone(can_drain, "is not a derani. Details has the tick for a Greater caster"),
        ),
    ],
    "&Time": [
        Command("next_round", "&Next round", lambda w: w.session.do(NextRound()), "F5"),
        Command("pass_time", "&Pass time…", _opens(lambda: clock.passing_time.pass_time), "Ctrl+T"),
        Command("rest", "&Rest until morning…", _opens(lambda: clock.passing_time.rest), "Ctrl+R"),
        Command(
            "rest_selected",
            "Rest, with only the &selected asleep…",
            lambda w: clock.passing_time.rest(w.session, [who.id for who in w.session.selected]),
            need=prerequisites.anyone,
        ),
        Command("timers", "&Timers and running spells…", _opens(lambda: clock.timers.timers), "Ctrl+Shift+T"),
        None,
        Command(
            "encounter",
            "&Encounter…",
            _opens(lambda: encounter.choosing.choose_encounter),
            "Ctrl+E",
            prerequisites.secrets_shown,
        ),
        Command(
            "declare",
            "&Declare the spell",
            lambda w: w.panes.with_spell(Spellbook.declare_spell),
            "Ctrl+Return; Ctrl+Enter",
            prerequisites.in_a_fight(prerequisites.a_caster),
        ),
        Command("next_turn", "Next t&urn", lambda w: turns.next_turn(w.session), "F4", prerequisites.a_fight),
        Command(
            "resolve",
            "Resol&ve what was declared",
            lambda w: turns.resolve(w.session, w.session.who),
            "Ctrl+J",
            prerequisites.in_a_fight(prerequisites.anyone),
        ),
        Command(
            "spoil",
            "Spoi&l what was declared",
            lambda w: turns.resolve(w.session, w.session.who, True),
            "Ctrl+Shift+J",
            prerequisites.in_a_fight(prerequisites.anyone),
        ),
        Command(
            "end_encounter",
            "End t&he encounter",
            lambda w: w.session.do(EndEncounter()),
            "Ctrl+Shift+E",
            prerequisites.a_fight,
        ),
    ],
    "Cam&paign": [
        Command("house_rules", "&House rules…", _opens(lambda: campaign.house_rules.house_rules)),
        Command("library", "Spell &library…", _opens(lambda: spells.library.open_library), "Ctrl+L"),
        Command("import_spells", "&Import spells from a file…", _opens(lambda: spells.import_spells.from_file)),
        Command(
            "paste_spells",
            "Import spells &copied from a spreadsheet…",
            _opens(lambda: spells.import_spells.from_clipboard),
        ),
        None,
        Command("rename", "&Name the campaign…", _opens(lambda: campaign.renaming.rename)),
    ],
    "&View": [
        Command(
            "hide",
            "&Hide secrets",
            lambda w: w.session.hide_secrets(not w.session.hiding),
            HIDE_KEY,
            checked=lambda w: w.session.hiding,
        ),
        None,
        _tab("Spellbook", "Spells tab", prerequisites.a_caster),
        _tab("Gear", "Gear tab"),
        _tab("Skills", "Skills tab"),
        _tab("Notes", "Notes tab"),
        _tab("Sheet", "Go to the sheet"),
        None,
        Command("next_character", "&Next character", lambda w: w.panes.roster.table.step(1), "Ctrl+Down"),
        Command("previous_character", "&Previous character", lambda w: w.panes.roster.table.step(-1), "Ctrl+Up"),
        Command("next_pane", "Next p&ane", lambda w: w.panes.cycle(), "F6"),
        None,
        _theme("system", "Colours as the &system"),
        _theme("light", "&Light colours"),
        _theme("dark", "&Dark colours"),
        Command("larger", "Lar&ger text", lambda w: w.step_text_size(1), "Ctrl++; Ctrl+=", prerequisites.nothing),
        Command("smaller", "S&maller text", lambda w: w.step_text_size(-1), "Ctrl+-", prerequisites.nothing),
        None,
        *map(_pane, ("Roster", "Sheet", "Gems", "Drain targets", "Belongings", "Notes", "Journal")),
        Command("dm_tools", "Show the DM's &tools", lambda w: w.session.show_dm_tools()),
        Command("reset_layout", "&Reset the layout", lambda w: w.panes.reset()),
    ],
    "&Help": [
        Command("manual", "&Manual", _opens(lambda: help.manual.manual), "F1", prerequisites.nothing),
        Command(
            "reference",
            "&Rules reference",
            _opens(lambda: help.reference.rules_reference),
            "Shift+F1",
            prerequisites.nothing,
        ),
        Command(
            "keys",
            "&Keyboard shortcuts",
            lambda w: help.about.list_keys(w.session, w.shortcuts()),
            need=prerequisites.nothing,
        ),
        Command("about", "&About tryllmagic", _opens(lambda: help.about.about), need=prerequisites.nothing),
    ],
}

COMMANDS = {
    command.key: command for commands in MENUS.values() for command in commands if command and command is not RECENT
}
# These act on the character in view, so the command box lets a name come first.
PERSONAL = {each.key for each in (*MENUS["&Character"], *MENUS["Ma&gic"]) if each}
PERSONAL -= {"add", "damage", "generate", "victim", "memorize", "forget", "aim"}
PERSONAL |= {"print", "export", "copy_text", "copy_markdown", "resolve", "spoil"}

_FOR_DM = {
    *(
        "find_character",
        "damage",
        "generate",
        "victim",
        "duplicate",
        "away",
        "reveal",
        "give",
        "drain",
        "rest_selected",
    ),
    *("encounter", "declare", "next_turn", "resolve", "spoil", "end_encounter"),
    *("hide", "next_character", "previous_character", "pane_Roster", "pane_Drain targets"),
}


def in_menus(command: Command, session: Session) -> bool:
    """A player with one sheet is spared the DM's commands, though their keys still work."""
    if not session.solo:
        return command.key != "dm_tools"
    return command.key not in _FOR_DM or session.hiding or bool(session.campaign.encounter) or can_drain(session.who)
