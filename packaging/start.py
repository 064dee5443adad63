"""The frozen program's first lines."""

import sys

from tryllmagic.cli import main

sys.exit(main())
