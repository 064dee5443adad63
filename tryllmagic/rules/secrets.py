"""What a player must not see."""

from tryllmagic.rules.model.campaign import Campaign
from tryllmagic.rules.model.character import Character
from tryllmagic.rules.model.journal import Entry


def _is_player(campaign: Campaign, character_id: str | None) -> bool:
    who = campaign.character(character_id)
    return who is not None and who.player


def is_secret(campaign: Campaign, entry: Entry) -> bool:
    return entry.get("secret", False) or ("betrays" in entry and not _is_player(campaign, entry["betrays"]))


def concerns_npc(campaign: Campaign, entry: Entry) -> bool:
    """Such a line may hold an NPC's figures, which a player looking over must not see either."""
    return not all(_is_player(campaign, each) for each in entry.get("who", ()))


def in_public(campaign: Campaign, who: Character) -> Character:
    """A character without secret notes, an NPC's derani mark and alignment shift, or an NPC for a master."""
    who = who.but(secret_notes="", master=who.master if _is_player(campaign, who.master) else None)
    if who.player:
        return who
    return who.but(
        derani=False, evil=0, magic=who.magic.but(last_drain=None) if who.magic.kind == "greater" else who.magic
    )


def has_secrets(campaign: Campaign) -> bool:
    return any(in_public(campaign, who) is not who for who in campaign.characters) or any(
        is_secret(campaign, line) for line in campaign.journal
    )
