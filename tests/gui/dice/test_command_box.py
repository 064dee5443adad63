"""Rolls, coins, things, powers and lists in the command box."""

from tests.party import party
from tryllmagic.rules.spells.knowing import known_spells

FIRST = {
    "3d6": "Roll 3d6: 3 to 18",
    "roll d20 + 1": "Roll 1d20+1: 2 to 21",
    "pip 2d4": "Pip rolls 2d4: 2 to 8",
    "ilya save spell": "Ilya saves against spell: 9 or more, 60%",
    "ilya save vs spells -2": "Ilya saves against spell, −2: 11 or more, 50%",
    "save breath": "Ilya saves against breath: 12 or more, 45%",
    "pip save poison": "Pip saves against poison, death, +3 against poison: 9 or more, 60%",
    "pip save death": "Pip saves against poison, death: 12 or more, 45%",
    "ilya dex": "Ilya rolls Dexterity: 15 or less, 75%",
    "ilya cha": "Ilya rolls Charisma: 13 or less, 65%",
    "ilya spellcraft+1": "Ilya rolls Spellcraft, +1: 16 or less, 80%",
    "pip locks": "Pip rolls Open locks: 85 or less, 85%",
    "hrolf long sword": "Hrolf attacks with Long sword +2: THAC0 9, 1d8+8",
    "hrolf longsword +2": "Hrolf attacks with Long sword +2: THAC0 9, 1d8+8",
    "hrolf long sword +1": "Hrolf attacks with Long sword +2, +1: THAC0 8, 1d8+8",
    "hrolf long bow": "Hrolf attacks with Long bow: THAC0 14, 1d6, spends 1 of 24",
    "pip sword back": "Pip attacks with Short sword, +4 in a backstab, for ×3 damage: THAC0 14, 1d6×3",
    "aelith turn": "Aelith turns undead: whatever the die will turn",
    "aelith turn wights": "Aelith turns Wight or 5 HD: 10 or more, 55%",
    "aldous lay": "Aldous uses Lay on hands: 1 of 1 today",
    "ilya -15 gp": "Ilya: -15 gp: 212 gp → 197 gp",
    "ilya +2d6 gp": "Ilya: +2d6 gp: has 212 gp",
    "hrolf -2d6": "Hrolf takes 2d6 damage: 2 to 12",
    "pip xp 3d6": "Pip gains 3d6 experience: 3 to 18",
    "1d4 hours": "Pass 1d4 hours: 1 to 4 hours",
    "hrolf unequip shield": "Hrolf unequips Medium shield +2: AC −2 → 1",
    "ilya equip dagger": "Ilya equips Dagger +1: Dagger +1 is already equipped.",
    "aelith prepare dun": "Aelith prepares “dungeon”: 10 minutes of study",
    "aelith sleep": "Aelith casts Sleep: 1 → 0 ready, at level 4",
}


def whole_party():
    return party().do("save_list", "Aelith", name="dungeon", spells=["Sleep", "Magic Missile", "Web"])


def suggested(table, words):
    return table.window.top.box._suggester.suggest(words)


def test_what_enter_would_do(start):
    table = start(whole_party().campaign)
    firsts = {words: suggested(table, words)[0] for words in FIRST}
    assert {words: f"{each.title}: {each.price}" for words, each in firsts.items()} == FIRST
    assert not [words for words, each in firsts.items() if each.loose]


def test_the_first_letters_of_a_spell_always_mean_a_spell(start):
    table = start(party("Ilya", "Aelith").campaign)
    for name in ("Ilya", "Aelith"):
        spells = known_spells(table.campaign, table.campaign.named(name))
        for letters in {spell.name[:length] for spell in spells for length in (2, 3)}:
            assert suggested(table, f"{name} {letters}")[0].title.startswith(f"{name} casts "), letters


def test_the_middle_of_a_word_rolls_nothing(start):
    table = start(party("Pip").campaign)
    assert all(
        each.loose for words in ("pip ocks", "pip terity", "pip 2", "pip wand") for each in suggested(table, words)
    )


def test_each_is_done_by_enter(start):
    table = start(whole_party().campaign)
    for words in ("ilya -15 gp", "ilya unequip dagger", "aelith prepare dungeon", "hrolf bow", "pip locks -99"):
        table.say(words)
    ilya, hrolf = table.campaign.named("Ilya"), table.campaign.named("Hrolf")
    assert table.notice.startswith("Pip fails at Open locks")
    assert ilya.money["gp"] == 197
    assert [item.place for item in ilya.items if item.base == "Dagger"] == ["carried"]
    assert [item.quantity for item in hrolf.items if item.kind == "ammunition"] == [23]
    assert any(line["text"].startswith("Aelith prepares “dungeon”") for line in table.campaign.journal)


def test_a_reversed_spell_is_forgotten_and_memorized_as_such(start):
    table = start(party("Aelith").campaign)
    table.say("forget cause light")
    assert table.campaign.journal[-1]["text"] == "Aelith forgets Cause Light Wounds."
    table.say("mem cause light")
    assert table.campaign.journal[-1]["text"].startswith("Aelith memorizes Cause Light Wounds")


def test_more_time_than_a_campaign_can_pass_is_not_offered(table):
    table.key("Ctrl+K")
    table.type("5000 weeks")
    assert table.window.top.box.line.title == "Pass 5,000 weeks"
    table.key("Ctrl+A")
    table.type("6000 weeks")
    assert "Pass 6" not in table.words()
