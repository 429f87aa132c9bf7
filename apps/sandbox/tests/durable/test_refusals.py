"""Wrong uses of the durable calls, and writes outside them."""

import pytest
from outside_world import world

import moim


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('await moim.record("a", lambda: moim.now())', "moim.now is called inside a record or an effect"),
        (
            'await moim.effect("a", print, object())',
            "arguments of the effect 'a' cannot be stored.*Pass JSON",
        ),
        ('await moim.record("a", asyncio.sleep(0))', "a coroutine is given in place of a function"),
        ("await moim.record(print, print)", "is not a name"),
        ("await moim.sleep(datetime.timedelta(days=400))", "up to a year"),
        ('await moim.sleep(float("nan"))', "is not a time to wait"),
        ("moim.effect_key()", "outside an effect"),
        ('await asyncio.wait_for(moim.ask("Well?"), 60)', "Give the call its own timeout="),
        (
            '[await moim.sleep(1) async for _ in moim.record("a", lambda: (yield 1))]',
            "recorded stream is open",
        ),
        ("await asyncio.to_thread(lambda: moim.sleep(1))", "is called from a thread"),
        ('await moim.record("a", lambda: "x" * 33 * 1024**2)', "journal would pass its limit of 32 MiB"),
    ],
)
def test_a_wrong_call_names_its_line_and_the_remedy(durable, line, message):
    with pytest.raises(moim.DurableError, match=f"At main.py:3, .*{message}"):
        durable(f"async def run(data):\n    {line}").send("go")


def test_a_durable_call_needs_a_durable_workflow(durable):
    with pytest.raises(moim.DurableError, match=r'At main.py:3, moim.sleep .* Add "durable: true"'):
        durable("async def run(data):\n    await moim.sleep(1)", manifest="").send("go")


@pytest.mark.parametrize(
    "post",
    ["httpx.post(url)", "__import__('requests').post(url)", "urllib.request.urlopen(url, b'')"],
)
def test_a_bare_write_is_refused_and_a_recorded_one_is_not(durable, bank, post):
    workflow = durable(f"""
        import urllib.request
        url = "{bank}/200"

        async def run(data):
            httpx.get(url)
            await moim.record("post", lambda: bool({post}))
            {post}
    """)
    with pytest.raises(
        moim.DurableError, match=r"At main.py:8, .* POST request. .* moim.effect, or in moim.record"
    ):
        workflow.send("go")
    assert world.log == ["/200"]
