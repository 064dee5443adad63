"""Keeping what a pane works out, for as long as the session would give the same."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from tryllmagic.gui.session.session import Session

Work = TypeVar("Work", bound=Callable[..., Any])

_MOST = 300  # for one state, however many people are looked at


def per_state(work: Work) -> Work:
    """Decorates a function of the session, of a subject that goes by identity, and of more that go by value.

    It may read the campaign and how that is shown, but not who is selected.
    """

    def kept(session: Session, subject: object, *more: object) -> object:
        known = session.state.worked_out
        if (found := known.get(key := (work, id(subject), *more))) is None:
            if len(known) >= _MOST:
                for oldest in list(known)[: _MOST // 2]:
                    del known[oldest]
            found = known[key] = subject, work(session, subject, *more)  # holding it stops its id from being reused
        return found[1]

    return cast(Work, kept)
