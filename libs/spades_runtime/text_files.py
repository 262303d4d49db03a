"""Reads text as editors save it."""

import codecs


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark; failing those, Windows' "ANSI"."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    # Word processors and web pages put no-break spaces where spaces were typed.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
