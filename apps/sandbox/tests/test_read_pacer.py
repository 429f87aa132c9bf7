import pytest

from moim_runner.steps.outputs import Outputs
from moim_runner.supervisor import read_pacer


def output_of(event):
    sent = []
    Outputs(sent.append, 10_000, {"taskId": "t", "turn": 1}).add(event, "a")
    return sent[0]


@pytest.fixture
def rests(monkeypatch):
    """Gives the rests after an output of each of so many turns, at that time."""
    pacer = read_pacer.ReadPacer()

    def at(seconds, turns, event="token"):
        monkeypatch.setattr(read_pacer, "monotonic", lambda: seconds)
        return {pacer.rest_after(str(turn), output_of(event)) for turn in range(turns)}

    return at


def test_a_few_turns_are_read_at_once_however_much_they_stream(rests):
    assert [rests(tick / 100, 31) for tick in range(30)] == [{0}] * 30


def test_only_chunks_count(rests):
    assert [rests(seconds, 100, "status") for seconds in (0, 0.11)] == [{0}, {0}]


def test_many_turns_are_read_less_often_until_they_stop(rests):
    assert [rests(0, 32), rests(0.11, 32), rests(0.22, 1), rests(0.33, 32)] == [{0}, {0.01}, {0.01}, {0}]
    assert rests(60, 1) == {0}
