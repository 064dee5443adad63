"""Why a file cannot be used."""


class UnusableFile(Exception):
    """A file that cannot be read or written, with the reason in plain words."""


class NewerFile(UnusableFile):
    """Sound, but of a later format, so that no backup should take its place."""


class FileInUse(UnusableFile):
    """Another window or script has it."""


def plainly(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")
