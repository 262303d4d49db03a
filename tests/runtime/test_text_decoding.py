import pytest

from spades_runtime.text_decoding import decode_text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    [
        '{"format": 1, "names": ["Zoë", "José", "O’Neil", "Müller"]}\r\n',
        "# £5 – “cheap”\nstarting_chips\u00a0= 100_000\n",
        "cabrón\nimbécile\n!Scunthorpe\n",
        "",
    ],
)
def test_a_short_file_is_decoded_to_exactly_what_was_saved(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_bytes_that_are_not_text_are_left_for_the_parser_to_refuse():
    assert len(decode_text(bytes(range(255)))) == 255
