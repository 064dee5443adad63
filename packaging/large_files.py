"""Fails if git tracks a file that is too large to be source: a dump, a log or a build product."""

import subprocess
import sys
from pathlib import Path

LIMIT = 2**20


def too_large(checkout: Path) -> list[str]:
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=checkout, encoding="utf-8").split("\0")
    return [name for name in tracked if (checkout / name).is_file() and (checkout / name).stat().st_size > LIMIT]


if __name__ == "__main__":
    if names := too_large(Path.cwd()):
        sys.exit(f"These tracked files are over 1 MiB: {', '.join(names)}")
