import sys

from tryllmagic.cli import main

sys.exit(main())
