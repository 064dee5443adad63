"""The .app in a disk image, notarised where a keychain profile for that is named."""

import os
import platform
import shutil

from environment import call
from product import BUILD, DIST, FROZEN, VERSION


def package() -> None:
    stage, image = BUILD / "dmg", DIST / f"tryllmagic-{VERSION}-macos-{platform.machine()}.dmg"
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    call("ditto", FROZEN.with_suffix(".app"), stage / "tryllmagic.app")  # a plain copy would break its signature
    (stage / "Applications").symlink_to("/Applications")
    call("hdiutil", "create", "-volname", "tryllmagic", "-srcfolder", stage, "-fs", "HFS+", "-format", "ULMO", image)
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        call("codesign", "--sign", identity, "--timestamp", image)
    if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
        call("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
        call("xcrun", "stapler", "staple", image)
