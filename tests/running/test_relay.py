"""Passing on the cases that a kernel has finished, while it writes more."""

from contextlib import nullcontext
from unittest import mock

from proofbook._running.relay import Relay


def test_a_record_that_is_read_as_it_is_written_waits_for_the_next_reading(tmp_path):
    relay = Relay(mock.Mock(), tmp_path / "files", mock.Mock())
    pieces = [b'{"id": "a"}\n', b'{"id"', b': "b"}\n']  # the file ended, and then it grew
    (tmp_path / "finished").write_bytes(b"".join(pieces))
    growing = mock.MagicMock(__iter__=lambda _: iter(pieces), readlines=lambda: pieces)

    with mock.patch("pathlib.Path.open", return_value=nullcontext(growing)):
        assert relay._newly_finished() == [{"id": "a"}]

    assert relay._newly_finished() == [{"id": "b"}]
