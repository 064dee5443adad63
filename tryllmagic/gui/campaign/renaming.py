"""Naming the campaign."""

from tryllmagic.gui.forms.action_dialog import Form
from tryllmagic.gui.session.session import Session
from tryllmagic.gui.widgets.fields import Field
from tryllmagic.gui.widgets.layout import evenly
from tryllmagic.rules.campaign.notes import NameCampaign


def rename(session: Session) -> None:
    name, about = Field("Name", session.campaign.name), "It stands at the foot of each printout."
    dialog = Form(session, "Name the campaign", "Save", lambda: [NameCampaign(name=name.text())], about)
    dialog.add(evenly(name))
    dialog.start(name)
