from tryllmagic.rules.model.base import Frozen, Ids, Many
from tryllmagic.rules.model.items import Hoard


class Aftermath(Frozen):
    """What is left of the last fight, and of any before it that were put off. Some may have been removed since."""

    fought: Ids = ()
    settled: bool = False
    counted: Ids = ()  # their experience has been awarded
    bodies: Ids = ()  # counted, and dead for good: lying in a later fight makes them worth no more
    bookless: Ids = ()  # their own spellbook has been taken
    hoards: Many[Hoard] = ()
