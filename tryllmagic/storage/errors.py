class UnusableFile(Exception):
    """A file that cannot be read or written, with the reason in plain words."""


class DamagedFile(UnusableFile):
    """Perhaps one of ours, but broken, so that a backup may help."""


class FileInUse(UnusableFile):
    """Another window or script has it."""


def plainly(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")
