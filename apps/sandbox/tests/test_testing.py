import os
import textwrap
from pathlib import Path

import pytest

import moim
from moim.testing import Workflow

BANK = Path(__file__).parents[3] / "examples" / "bank"


@pytest.fixture
def folder(tmp_path_factory):
    def write(code, manifest="name: a", **files):
        path = tmp_path_factory.mktemp("workflow")
        for name, text in {"moim.yaml": manifest, "main.py": code, **files}.items():
            (path / name).write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


def test_a_master_calls_stand_ins_over_two_turns(folder):
    def transfer(data):
        return "Paid" if data["a2a"]["turn"] == 2 else {"text": "Sure?", "a2a_status": "input-required"}

    code = """
        import moim

        async def run(data):
            answer = await moim.call("transfer", data["question"], task_id=data["memory"].get("asked"))
            data["memory"]["asked"] = answer.task_id
            return {"text": answer.text, "a2a_status": answer.state}
    """
    master = Workflow(folder(code), agents={"transfer": transfer})
    asked = master.send("Send 5 won")
    assert (asked.state, asked.text) == ("input-required", "Sure?")
    assert master.send("yes", task_id=asked.task_id).text == "Paid"
    assert [message["parts"] for _, message in master.calls] == [[{"text": "Send 5 won"}], [{"text": "yes"}]]


def test_a_stand_in_streams():
    master = Workflow(BANK / "master", agents={"advice": lambda data: (word for word in ["Save ", "more"])})
    reply = master.send("Any advice?")
    assert (reply.chunks, reply.text) == (["Save ", "more"], "Save more")


def test_a_stand_in_that_raises_is_a_failed_task_and_a_missing_one_an_error():
    master = Workflow(BANK / "master", agents={"balance": lambda data: 1 / 0})
    with pytest.raises(RuntimeError, match="did not finish: division by zero"):
        master.send("My balance? Send 5 won")
    with pytest.raises(moim.CallError, match="no stand-in"):
        master.send("Send 5 won")


def test_memory_belongs_to_one_conversation(folder):
    code = """
        def run(data):
            data["memory"]["count"] = data["memory"].get("count", 0) + 1
            return str(data["memory"]["count"])
    """
    workflow = Workflow(folder(code))
    assert [workflow.send("a", context_id=name).text for name in "xyx"] == ["1", "1", "2"]


def test_workflows_keep_their_modules_and_variables_apart(folder):
    code = """
        import os, words

        def run(data):
            return f"{words.WORD} {os.environ['RATE']} {os.environ['KEY']}"
    """
    manifest = "\ufeffname: a\r\nenv: {RATE: 1.10}\r\n"
    workflows = [
        Workflow(folder(code, manifest, **{"words.py": f"WORD = '{word}'"}), secrets={"KEY": word})
        for word in ("하나", "둘")
    ]
    assert [each.send("a").text for each in workflows] == ["하나 1.10 하나", "둘 1.10 둘"]
    assert "RATE" not in os.environ


def test_a_tool_gets_only_its_declared_arguments(folder):
    code = """
        async def run(data):
            yield {"event": "status", "data": str(data["a2a"]["metadata"])}
            yield f"{data['a2a']['tool']} {data['name']} {'other' in data} {data['a2a']['parts'][0]['text']}"
    """
    manifest = "{name: a, mcp: {tools: [{name: pay, inputSchema: {properties: {name: {}, question: {}}}}]}}"
    reply = Workflow(folder(code, manifest)).call_tool("pay", name="Mom", question="now", other=1)
    assert (reply.text, reply.progress) == (
        "pay Mom False now",
        ["{'moim/undeclaredArguments': {'other': 1}}"],
    )


def test_a_step_that_does_not_import_is_named_with_its_line(folder):
    with pytest.raises(ImportError, match=r"main\.py:2"):
        Workflow(folder("\nimport missing_module"))


def test_a_dict_is_the_answer_and_reaches_a_master(folder):
    code = """
        import moim
        async def run(data):
            return {"approved": (await moim.call("scorer", "score")).data["score"] > 5}
    """
    reply = Workflow(folder(code), agents={"scorer": lambda data: {"score": 7}}).send("hi")
    assert (reply.data, reply.text) == ({"approved": True}, "")


def test_a_turn_without_an_answer_takes_away_the_question(folder):
    code = """
        def run(data):
            if data["a2a"]["turn"] == 1:
                yield "Shall I pay?"
                return {"a2a_status": "input-required"}
    """
    workflow = Workflow(folder(code))
    assert workflow.send("yes", task_id=workflow.send("pay").task_id).artifacts == []


def test_an_unknown_a2a_key_is_an_error(folder):
    with pytest.raises(Exception, match="unknown key 'a2a_state'"):
        Workflow(folder("run = lambda data: {'a2a_state': 'failed'}")).send("hi")


@pytest.mark.parametrize("manifest", ["name: a", "{name: a, durable: true}"])
def test_files_reach_a_step_and_its_stand_ins_and_come_back(folder, tmp_path, manifest):
    def reader(data):
        return "+".join(file.path().read_text() for file in moim.files(data))

    code = """
        import moim
        async def run(data):
            [file] = moim.files(data)
            part = await moim.save_file("loud.txt", file.read().upper())
            seen = await moim.call("reader", parts=[file.part, part])
            text = f"{file.name} {file.media_type} {file.size} {seen.text}"
            return {"text": text, "a2a_artifacts": [{"name": "out", "parts": [part]}]}
    """
    (tmp_path / "메모.csv").write_text("a,b")
    reply = Workflow(folder(code, manifest), agents={"reader": reader}).send(files=[tmp_path / "메모.csv"])
    assert reply.text == "메모.csv text/csv 3 a,b+A,B"
    assert [(file.name, file.read()) for file in moim.files(reply)] == [("loud.txt", b"A,B")]


def test_a_project_with_a_src_folder_is_imported_as_a_package(folder):
    path = folder(
        "", "{name: a, steps: [src/desk/step.py]}", **{"pyproject.toml": "[project]\nname = 'desk'"}
    )
    (path / "src/desk").mkdir(parents=True)
    (path / "src/desk/__init__.py").write_text("WORD = 'here'")
    (path / "src/desk/step.py").write_text(
        "import desk\nfrom . import WORD\nrun = lambda data: WORD + desk.WORD"
    )
    assert Workflow(path).send("hi").text == "herehere"
