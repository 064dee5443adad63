"""pyproject.toml can find packages or name them, but not both. The two named ones lie outside tryllmagic/."""

from setuptools import find_packages, setup

setup(packages=[*find_packages(include=["tryllmagic*"]), "tryllmagic.resources", "tryllmagic.manual"])
