from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader

_LONGEST_SIDE = 4000


def image_of(portrait: str) -> QImage:
    """A saved portrait, or a null image if it is not a picture of a sane size."""
    if not portrait:
        return QImage()
    source = QBuffer()
    source.setData(QByteArray.fromBase64(QByteArray(portrait.encode())))
    reader = QImageReader(source)
    sane = (
        reader.format().data() in (b"png", b"jpeg")
        and max(reader.size().width(), reader.size().height()) <= _LONGEST_SIDE
    )
    return reader.read() if sane else QImage()
