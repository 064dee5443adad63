"""A portable archive and, on Debian and Ubuntu, a .deb."""

import platform
import re
import shutil
import subprocess
import tarfile
from datetime import date
from pathlib import Path
from string import Template

from environment import ROOT, call
from product import BUILD, DIST, EXTRAS, FROZEN, IDENTIFIER, VERSION

HERE = Path(__file__).parent


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def dependencies() -> list[str]:
    """The packages that own the libraries which the program needs and does not carry."""
    binaries = [path for path in FROZEN.rglob("*") if path.is_file() and (".so" in path.name or path.parent == FROZEN)]
    headers = _output("objdump", "-p", *binaries)
    needed = set(re.findall(r"NEEDED\s+(\S+)", headers)) - {path.name for path in binaries}
    owners = {
        line.partition(":")[0]
        for name in needed
        for line in _output("dpkg-query", "-S", f"*-linux-gnu/{name}").splitlines()
        if ":" in line and "-cross" not in line
    }
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    # A package that gained t64 in its name still answers to the old one.
    names = {name.removesuffix("t64") for name in owners if not name.startswith(("libc6", "diversion"))}
    return [f"libc6 (>= 2.{glibc})", *sorted(names), "fonts-dejavu-core"]


def _as_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    return entry


def _deb() -> None:
    root = BUILD / "deb"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(FROZEN, root / "usr/lib/tryllmagic", symlinks=True)
    architecture = _output("dpkg", "--print-architecture").strip()
    values = {
        "version": VERSION,
        "date": date.today().isoformat(),
        "architecture": architecture,
        "depends": ", ".join(dependencies()),
        "size": sum(path.lstat().st_size for path in FROZEN.rglob("*")) // 1024,
    }
    places = {
        "DEBIAN/control": HERE / "control",
        "usr/share/applications/tryllmagic.desktop": HERE / "tryllmagic.desktop",
        f"usr/share/metainfo/{IDENTIFIER}.metainfo.xml": HERE / "metainfo.xml",
        "usr/share/mime/packages/tryllmagic.xml": HERE / "mime.xml",
        "usr/share/doc/tryllmagic/copyright": ROOT / "resources" / "credits.txt",
        "usr/share/icons/hicolor/scalable/apps/tryllmagic.svg": ROOT / "resources" / "icons" / "tryllmagic.svg",
        "usr/share/icons/hicolor/128x128/apps/tryllmagic.png": EXTRAS / "icon-128.png",
    }
    for place, source in places.items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        if source.parent == HERE:
            (root / place).write_text(Template(source.read_text(encoding="utf-8")).substitute(values), encoding="utf-8")
        else:
            shutil.copyfile(source, root / place)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/tryllmagic").symlink_to("../lib/tryllmagic/tryllmagic")
    call("chmod", "-R", "u+w,go=rX", root)
    call("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, DIST / f"tryllmagic_{VERSION}_{architecture}.deb")


def package() -> None:
    with tarfile.open(DIST / f"tryllmagic-{VERSION}-linux-{platform.machine()}.tar.xz", "w:xz") as archive:
        archive.add(FROZEN, "tryllmagic", filter=_as_root)
    if shutil.which("dpkg-deb"):
        _deb()
