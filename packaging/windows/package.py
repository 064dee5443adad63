"""An installer for one user, and a portable zip. NSIS runs on Linux too, so this step can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import call, system_packages
from product import DIST, EXTRAS, FROZEN, VERSION


def _makensis() -> str:
    system_packages(["nsis"])
    places = os.pathsep.join([os.environ["PATH"], str(Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS")])
    if not shutil.which("makensis", path=places) and shutil.which("winget"):
        call("winget", "install", "--exact", "--id", "NSIS.NSIS")
    return shutil.which("makensis", path=places) or sys.exit("Install NSIS 3 (nsis.sourceforge.io), then build again.")


def _sign(*files: Path) -> None:
    """WINDOWS_CERTIFICATE names a .pfx file, where there is one."""
    if certificate := os.environ.get("WINDOWS_CERTIFICATE"):
        tool = max(Path(os.environ["PROGRAMFILES(X86)"]).glob("Windows Kits/10/bin/*/x64/signtool.exe"))
        key = ["/f", certificate, "/p", os.environ["WINDOWS_CERTIFICATE_PASSWORD"]]
        stamp = ["/tr", "http://timestamp.digicert.com", "/td", "sha256"]
        # Not through call(), which would print the password if this failed.
        if subprocess.call([tool, "sign", "/fd", "sha256", *stamp, *key, *files]):
            sys.exit("Signing failed.")


def package() -> None:
    installer = DIST / f"tryllmagic-{VERSION}-windows-setup.exe"
    _sign(*FROZEN.glob("*.exe"))
    shutil.make_archive(str(DIST / f"tryllmagic-{VERSION}-windows-portable"), "zip", FROZEN.parent, FROZEN.name)
    defined = {"VERSION": VERSION, "FROZEN": FROZEN, "ICON": EXTRAS / "tryllmagic.ico", "OUTPUT": installer}
    # Only Debian's NSIS has 64-bit stubs, and a wine without 32-bit support needs them.
    target = [] if os.name == "nt" else ["-XTarget amd64-unicode"]
    call(
        _makensis(),
        "-V2",
        *target,
        *(f"-D{name}={value}" for name, value in defined.items()),
        Path(__file__).with_name("installer.nsi"),
    )
    _sign(installer)
