"""Decodes text files as editors save them."""

import math

from charset_normalizer import from_bytes

# Among all encodings, a short file is often taken for the wrong one. Latin-1 decodes any bytes,
# and no text is refused for looking messy, so there is always a result.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


def decode_text(data: bytes) -> str:
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best())
