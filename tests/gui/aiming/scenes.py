"""Campaigns to aim in, and reading the panel."""

from tests.games import sample
from tests.party import party

SIX = ("Bronwyn", "Ilya", "Pell", "Zorrander", "Aldric", "Warhorse")


def ambush():
    return sample().do("set", "Vashk", points=90).do("set", "Bronwyn", points=80)


def ogres(*names):
    game = party(*names)
    for number in (1, 2, 3):
        game.add(f"Ogre {number}", level=4, max_hp=40)
    return game


def rows(table):
    """By name, then by the column's title."""
    view = table.panes.aiming.table
    titles = [column.title for column in view.rows.columns]
    return {row[0]: dict(zip(titles[1:], row[1:], strict=True)) for row in table.cells(view)}


def effects(table, name):
    return {each.name: each for each in table.campaign.named(name).effects}


def journal(table):
    return [entry["text"] for entry in table.campaign.journal]
