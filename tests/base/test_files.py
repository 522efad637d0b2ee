import pytest
from hypothesis import given
from hypothesis import strategies as st

from haeseol.base.faults import Refusal
from haeseol.base.files import MAX_FILE_BYTES, decode
from haeseol.base.text import clean_case


@given(st.text("가힣똠a1 \n#"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_decoding_undoes_saving(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding), "x") == text


def test_spaces_that_matter_in_an_input_are_kept():
    assert clean_case(" a b \n  ") == " a b \n  \n"


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (b"a\nb\n\xff\xff\xfe", 3),
        (b"a\0b\0", 1),
        ("가나다 라마".encode("utf-16-le") * 9, 1),
        (b"1" * (MAX_FILE_BYTES + 1), 1),
    ],
    ids=["no encoding", "binary", "no BOM", "too large"],
)
def test_unreadable_bytes_are_refused_with_a_line(data, line):
    with pytest.raises(Refusal, match=f"^x:{line}: "):
        decode(data, "x")
