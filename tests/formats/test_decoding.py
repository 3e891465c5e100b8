"""Short files, as editors and spreadsheets encode them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from downhill.formats.files import decode_text

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.toml"))
FILES = ["{}", "title: {}\n. .\n", "{};;\n" + ".;|;o\n" * 200, 'name = "{}"\n']
FILES += ["# {}\n" + path.read_text(encoding="utf-8") for path in EXAMPLES]
NAMES = ["Café", "À", "Müller’s Straße", "½ pipe °", "Øst – “Löypa” €5", "coding: latin-1 é"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_file_reads_right(encoding):
    for text in (file.replace("{}", name) for file in FILES for name in NAMES):
        data = text.replace("\n", "\r\n").encode(encoding, errors="ignore")
        assert decode_text(data) == data.decode(encoding).replace("\r\n", "\n")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode_text(text.encode()) == text


@given(st.binary())
def test_any_bytes_give_text(data):
    assert "\r" not in decode_text(data)
