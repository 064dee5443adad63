"""The spoils, and who takes each."""

from collections.abc import Callable
from typing import NamedTuple

from tryllmagic.gui.afterwards.assigning import Assigning
from tryllmagic.gui.gear.kinds import icon_of
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.keys import ALL_KEY, spelled
from tryllmagic.gui.widgets.table.model import Cell, Column
from tryllmagic.gui.widgets.text import short
from tryllmagic.rules.afterwards import reckoning
from tryllmagic.rules.afterwards.settling import Portion
from tryllmagic.rules.afterwards.spoils import Lot
from tryllmagic.rules.character.inventory import gems_in
from tryllmagic.rules.encounter.order import together
from tryllmagic.rules.items.changes import as_written
from tryllmagic.rules.items.coins import in_gold
from tryllmagic.rules.items.in_brief import in_full, price_told, worth
from tryllmagic.rules.items.prices import NO_PRICE
from tryllmagic.rules.items.selling import read_price
from tryllmagic.rules.model.character import Gem
from tryllmagic.rules.model.items import Item
from tryllmagic.rules.words import count, listing

_LEFT, _SPLIT = "(left)", "(split)"  # in place of a taker's id
_WORTH = 2  # its column
_COINS = {"pp": "Platinum", "gp": "Gold", "ep": "Electrum", "sp": "Silver", "cp": "Copper"}
_HOW = spelled(
    f"Type a name's first letter, S to split it among those who share, or L to leave it. {ALL_KEY} selects every row."
)


class Part(NamedTuple):
    """So many of a lot, for one taker."""

    lot: Lot
    place: int
    quantity: int
    to: str


class Things(Assigning[Part]):
    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        columns = [
            Column[Part]("Spoils", self._name, wants=170),
            Column[Part]("How many", self._number, 80, self._divide, understands=self._is_number),
            Column[Part]("Worth each", self._worth, 92, self._price, understands=self._is_price),
            Column[Part]("From", self._from, 110, spare=1),
            Column[Part]("Goes to", self._taker, 124, self._choose, lambda _row: list(self._takers())),
        ]
        super().__init__("Spoils", columns, lambda row: (row.lot.key, row.place))
        self.session, self._changed = session, changed
        self.empty = "The defeated have nothing. Tick a foe who has not fled to search them, or add treasure below."
        self.lots: list[Lot] = []
        self.takers: dict[tuple[str, int], str] = {}  # where the DM has said
        self.prices: dict[str, float] = {}  # likewise, by lot
        self.splits_coins = True
        self._sizes: dict[str, list[int]] = {}  # of each lot's parts but the last, which holds the rest
        self.deleted.connect(lambda: self._assign(self.selected, _LEFT))

    def show_lots(self, lots: list[Lot]) -> None:
        self.lots, rows = lots, list[Part]()
        settled = (aftermath := self.session.campaign.aftermath) and aftermath.settled
        for lot in lots:
            left, fresh = lot.quantity, not (lot.hoard.left if lot.hoard else settled)
            usual = _SPLIT if lot.coin and fresh and self.splits_coins else _LEFT
            for place, size in enumerate([*self._sizes.get(lot.key, ()), left]):
                rows += [Part(lot, place, min(size, left), self.takers.get((lot.key, place), usual))] * (left > 0)
                left -= size
        self.show_rows(rows)

    def portions(self) -> tuple[Portion, ...]:
        taken = (row for row in self.rows.rows if row.to != _LEFT)
        return tuple(Portion(thing=e.lot.key, to=None if e.to == _SPLIT else e.to, quantity=e.quantity) for e in taken)

    def priced(self) -> dict[str, float]:
        return {lot.key: self.prices[lot.key] for lot in self.lots if lot.key in self.prices}

    def left_behind(self) -> list[Lot]:
        return [row.lot for row in self.rows.rows if row.to == _LEFT]

    def _takers(self) -> dict[str, str]:
        """By name. Players' characters come first, so that a letter finds them first."""
        party = sorted(reckoning.party(self.session.campaign), key=lambda who: not who.player)
        return {who.name: who.id for who in party if who.state != "dead"} | {
            "Split evenly": _SPLIT,
            "Left behind": _LEFT,
        }

    def _name(self, row: Part) -> Cell:
        campaign, lot, thing = self.session.campaign, row.lot, row.lot.thing
        owner = campaign.character(lot.holdings[0].owner)
        if isinstance(thing, Gem):
            holds = "dust" if thing.destroyed else f"holds {thing.stored} of {thing.capacity}"
            return Cell(f"{lot.name} · {holds}", "magic", icon="gem", stressed=lot.name)
        if not isinstance(thing, Item):
            coins = lot.sort == "coins"
            return Cell(
                f"{_COINS[lot.name]} pieces" if coins else short(lot.name, 200), icon="coins" if coins else "package"
            )
        item = as_written(campaign, owner, thing) if owner else thing
        facts = [
            "" if item.identified else f"in truth {item.true_name}",
            "" if item.charges is None else count(item.charges, "charge"),
            count(len(item.spells), "spell") * bool(item.spells),
            f"with {listing(gem.name for gem in gems)}" if owner and (gems := gems_in(owner, item)) else "",
        ]
        text, plain = " · ".join(filter(None, [lot.name, *facts])), lot.sort == "goods"
        tone, stressed = ("plain", "") if plain else ("magic", lot.name)
        return Cell(text, tone, in_full(campaign, item), icon=icon_of(item), stressed=stressed)

    @staticmethod
    def _number(row: Part) -> Cell:
        why = "Type a smaller number to hand out only some." * (row.lot.quantity > 1)
        return Cell(f"{row.quantity:,}", "plain" if row.lot.quantity > 1 else "muted", why, editing=str(row.quantity))

    def _worth(self, row: Part) -> Cell:
        lot, thing = row.lot, row.lot.thing
        if not (lot.takes_price and isinstance(thing, Item)):
            return Cell("" if lot.coin else worth(lot.value), "muted", editing="")
        typed = self.prices.get(lot.key)
        words = price_told(thing) if typed is None else worth(typed) or NO_PRICE
        why = "The rules give magic no price. " * (words == NO_PRICE) + "Type = and the worth of each, such as =400."
        known = words not in ("", NO_PRICE)
        return Cell(words, "plain" if known else "muted", why, bold=typed is not None, editing=words * known)

    @staticmethod
    def _is_price(text: str) -> bool:
        return not (words := text.strip(" =")) or read_price(words) is not None

    def _price(self, row: Part, text: str) -> None:
        """A blank gives it back the worth that it had."""
        words = text.strip(" =")
        if row.lot.takes_price and self._is_price(text):
            self.prices.pop(row.lot.key, None)
            if (coins := read_price(words)) and in_gold(coins) != row.lot.value:
                self.prices[row.lot.key] = in_gold(coins)
            self._changed()

    def _type(self, text: str) -> None:
        if text != "=":
            super()._type(text)
        elif self.current and self.current.lot.takes_price:
            self.start_edit(_WORTH, "")

    def _from(self, row: Part) -> Cell:
        if hoard := row.lot.hoard:
            return Cell(hoard.name if reckoning.hoards(self.session.campaign)[1:] else "hoard", "muted", hoard.name)
        owners = list(filter(None, (self.session.campaign.character(each.owner) for each in row.lot.holdings)))
        words = together(owners)
        return Cell(count(len(owners), "foe") if " and " in words and owners[1:] else words, "muted", words)

    def _taker(self, row: Part) -> Cell:
        name = next((name for name, to in self._takers().items() if to == row.to), "?")
        return Cell(name, "muted" if row.to == _LEFT else "plain", _HOW, bold=row.to != _LEFT, editing=name)

    def _choose(self, row: Part, name: str) -> None:
        self._assign(self.along_with(row), self._takers()[name])

    def _assign(self, rows: list[Part], to: str) -> None:
        self.takers |= {(row.lot.key, row.place): to for row in rows}
        self._changed()

    @staticmethod
    def _is_number(text: str) -> bool:
        return (digits := text.strip().replace(",", "")).isdecimal() and len(digits) < 16 and int(digits) > 0

    def _divide(self, row: Part, text: str) -> None:
        """What is over goes to the lot's last row, or makes one."""
        if self._is_number(text):
            sizes = self._sizes.setdefault(row.lot.key, [])
            sizes[row.place : row.place + 1] = [int(text.replace(",", ""))]
            self._changed()
