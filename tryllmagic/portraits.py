from PySide6.QtCore import QBuffer, QByteArray, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader

_LONGEST_SIDE = 4000
_THUMBNAIL = 192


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


def as_portrait(image: QImage) -> str:
    target = QBuffer()
    target.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(target, "JPEG", 88)  # type: ignore[call-overload,unused-ignore]
    return bytes(target.data().toBase64().data()).decode()


def thumbnail(portrait: str) -> str:
    if (image := image_of(portrait)).isNull():
        return ""
    within, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return as_portrait(image.scaled(_THUMBNAIL, _THUMBNAIL, within, smooth))
