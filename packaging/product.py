"""What every installer needs to know."""

import runpy

from environment import ROOT

VERSION: str = runpy.run_path(str(ROOT / "tryllmagic" / "__init__.py"))["__version__"]
IDENTIFIER = "org.tryllmagic.tryllmagic"
BUILD, DIST = ROOT / "build", ROOT / "dist"
FROZEN = BUILD / "frozen" / "tryllmagic"
EXTRAS = BUILD / "extras"  # icons and licences, made while freezing
