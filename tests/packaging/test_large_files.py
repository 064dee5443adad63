import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("size", "fails"), [(2**20, False), (2**20 + 1, True)])
def test_a_tracked_file_over_one_mebibyte_fails_the_check(tmp_path, size, fails):
    (tmp_path / "a dump").write_bytes(bytes(size))
    (tmp_path / "untracked").write_bytes(bytes(2**21))
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    subprocess.run(["git", "add", "a dump"], cwd=tmp_path, check=True)
    done = subprocess.run(
        [sys.executable, ROOT / "packaging" / "large_files.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, "a dump" in done.stderr, "untracked" in done.stderr) == (fails, fails, False)
