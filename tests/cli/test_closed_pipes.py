import os
import subprocess
import sys

import pytest

from tests.games import sample
from tryllmagic.storage.format import encode

AS_ON_WINDOWS = """
import errno, io, sys
from tryllmagic.cli import arguments, files, main

class Gone(io.TextIOWrapper):
    def write(self, text):
        sys.platform = "win32"
        raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout = Gone(sys.stdout.buffer)
sys.exit(main())
"""


@pytest.mark.parametrize("program", [["-m", "tryllmagic"], ["-c", AS_ON_WINDOWS]], ids=["here", "as on Windows"])
def test_a_reader_that_has_gone_is_no_error(tmp_path, program):
    (game := tmp_path / "game.tryll").write_bytes(encode(sample().campaign))
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run([sys.executable, *program, "show", game], stdout=writer, stderr=subprocess.PIPE, env=buffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_script_is_played_to_its_end_though_nobody_reads_the_answers(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    script = b'{"do": "cast"}\n' + b'{"do": "note", "text": "Heard"}\n' * 5
    call = [sys.executable, "-m", "tryllmagic", "apply", game := tmp_path / "game.tryll"]
    done = subprocess.run(call, input=script, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr, game.read_text().count("Heard")) == (1, b"", 5)
