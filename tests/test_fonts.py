"""Breaking text into lines, for rows, labels and printed pages alike."""

import pytest
from PySide6.QtGui import QFont, QFontMetrics

from tryllmagic.fonts import family, lines_of


@pytest.mark.parametrize("whole", ["800 gp", "1,140 sp", "2½ lb", "1d4 rounds", "AC 6", "bullet ×12", "60 ft."])
def test_a_figure_stays_with_its_unit_at_any_width(qapp, whole):
    font, text = QFont(family(), 10), f"in a 🗡 ring · {whole} · loose"
    for width in range(QFontMetrics(font).horizontalAdvance(whole) + 8, 250, 2):
        lines = lines_of(text, font, width)
        assert ("".join(lines), any(whole in line for line in lines)) == (text, True)
