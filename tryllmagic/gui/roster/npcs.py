"""NPCs in seconds: generated casters, and a bare victim."""

from tryllmagic.gui.forms.action_dialog import ActionDialog, Form
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Choice, Field, Number, reader
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.printing import stat_block
from tryllmagic.rules.engine.scene import Action, Scene
from tryllmagic.rules.magic.registry import kinds, kinds_for
from tryllmagic.rules.model.base import MAX_HP, MAX_LEVEL, MAX_NAME
from tryllmagic.rules.roster.adding import Add
from tryllmagic.rules.roster.generating import Generate, distinct_name, roles
from tryllmagic.rules.words import listing, unused

_ABOUT = "A role shapes the spells. The role Derani makes a Greater caster who drains life."
_CLASSES = ("mage", "cleric", "fighter", "thief", "monster")


class Generator(ActionDialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Generate an NPC", "Add", _ABOUT, width=720, height=500)
        self.class_name = Choice("Class", {each: each.title() for each in _CLASSES})
        self.level = Number("Level", 0, MAX_LEVEL, 5)
        self.magic, self.role = Choice("Magic", {}), Choice("Role", {})
        self.count = Number("How many", 1, 20, 1)
        self.name, self.tags = (
            Field("Name", hint="Made up for you", most=MAX_NAME),
            Field("Tags", hint="Optional, such as bandits"),
        )
        self.preview, self._role = reader("Preview"), None
        self._added: list[str] = []
        self._seed = session.document.random.getrandbits(48)
        self.add(
            evenly(self.class_name, self.level, self.magic, self.role, self.count),
            evenly(self.name, self.tags),
            self.preview,
            grow=self.preview,
        )
        self.add_button("&Reroll", self._reroll, left=True)
        self.add_button("Add, and make &another", self._add_and_stay, left=True)
        self.watch(self.class_name, self.level, self.magic, self.role, self.count, self.name)

    def _add_and_stay(self) -> None:
        if self.attempt(self.steps):
            self.after()
            self._added += [who.name for who in self.session.campaign.characters[-self.count.value() :]]
            self.about.show_text(f"Added so far: {listing(self._added)}.", "good")
            self.cancel.setText("Close")
            self._reroll()

    def _reroll(self) -> None:
        self._seed = self.session.document.random.getrandbits(48)
        self.refresh()

    def adapt(self) -> None:
        had_none = self.magic.count() == 1
        self.magic.offer({key: kinds()[key].title for key in kinds_for(self.class_name.value)})
        if had_none:
            self.magic.setCurrentIndex(0)
        class_name, open_kinds = self.class_name.value, kinds_for(self.class_name.value)
        self.role.offer({None: "Any"} | {role: role.title() for kind in open_kinds for role in roles(class_name, kind)})
        # A role such as derani belongs to one kind of magic. Whichever of the two was just chosen wins.
        if self.role.value and self.role.value not in roles(class_name, self.magic.value):
            if self.role.value != self._role:
                self.magic.choose(next(kind for kind in open_kinds if self.role.value in roles(class_name, kind)))
            else:
                self.role.choose(None)
        self._role = self.role.value
        self.go.setText({1: "Add", 2: "Add both"}.get(self.count.value(), f"Add all {self.count.value()}"))

    def steps(self) -> list[Action]:
        names = [who.name for who in self.session.campaign.characters]
        typed, many = self.name.text().strip(), self.count.value()
        for at in range(many):
            names.append(unused(typed, names) if typed else distinct_name(self._seed + at, names))
        return [
            Generate(
                class_name=self.class_name.value,
                level=self.level.value(),
                magic=self.magic.value,
                role=self.role.value,
                name=name,
                seed=self._seed + at,
                tags=tuple(filter(None, map(str.strip, self.tags.text().split(",")))),
            )
            for at, name in enumerate(names[-many:])
        ]

    def foresee(self, scene: Scene | None) -> None:
        made = list(scene.campaign.characters[len(self.session.campaign.characters) :]) if scene else []
        self.preview.setHtml("".join(stat_block.as_html(scene.campaign, who) for who in made) if scene else "")

    def after(self) -> None:
        self.session.select(self.session.campaign.characters[-self.count.value()].id)


def generate(session: Session) -> None:
    dialog = Generator(session)
    dialog.start(dialog.class_name)


def victim(session: Session) -> None:
    name = Field("Name", unused("Guard", (who.name for who in session.campaign.characters)), most=MAX_NAME)
    level, hp = Number("Level or Hit Dice", 0, MAX_LEVEL, 1), Number("Hit points", 1, MAX_HP, 5)
    wits, health = Number("Intelligence", 1, 25, 10), Number("Constitution", 1, 25, 10)

    def steps() -> list[Action]:
        scores = {"intelligence": wits.value(), "constitution": health.value()}
        return [
            Add.model_validate(
                {"name": name.text(), "class": "fighter", "level": level.value(), "max_hp": hp.value()} | scores
            )
        ]

    dialog = Form(session, "A quick victim", "Add", steps, "Only what a drain or a fight needs.", 520)
    dialog.add(evenly(name), evenly(level, hp, wits, health))
    dialog.watch(name)
    name.selectAll()
    dialog.start(name)
