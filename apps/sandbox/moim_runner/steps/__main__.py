import asyncio
import contextlib
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..environment.layout import Layout
from ..frames import Frame, Json
from ..masking import Masker
from .background import Background
from .capture import capture_output
from .channel import Channel
from .loading import LoadError, Step, load_step
from .outgoing import trace_outgoing_calls
from .own_code import OwnCode
from .own_names import OwnNames
from .own_spans import join_own_spans
from .threads import DefaultPool
from .tracking import track_work
from .turn import Turn, Workflow
from .watchdog import Watchdog
from .work import in_background


def wind_down(workflow: Workflow) -> None:
    workflow.background.wait()
    os.killpg(0, signal.SIGKILL)


def die(workflow: Workflow, turns: dict[str, Turn]) -> None:
    """A step that could not be stopped may have changed its memory since its timeout."""
    for task_id in workflow.background.task_ids:
        note = {"type": "log", "level": "error", "taskId": task_id, "traceId": None}
        workflow.channel.send(note, b"The task's background work is killed, because its process is replaced.")
    for turn in list(turns.values()):
        turn.send_last_resort()
    os.killpg(0, signal.SIGKILL)


def listen(
    workflow: Workflow, loop: asyncio.AbstractEventLoop, turns: dict[str, Turn], watchdog: Watchdog
) -> None:
    """Runs in a thread, so that a turn can be called off while another one blocks the event loop."""

    def go_on(arrived: list[Turn], commits: list[tuple[Turn, int]]) -> None:
        for turn, outputs in commits:
            turn.acknowledge(outputs)
        for turn in arrived:
            turn.begin()

    def obey(frame: Frame, arrived: list[Turn], commits: list[tuple[Turn, int]]) -> None:
        command = frame.header
        match command["type"]:
            case "start":
                key = command["key"]
                turn = turns[key] = Turn(workflow, key, frame.body, loop, on_end=lambda: turns.pop(key))
                arrived.append(turn)
                watchdog.wake()
            case "committed" if waiting := turns.get(command["key"]):
                commits.append((waiting, command["outputs"]))
            case "cancel" if canceled := turns.get(command["key"]):
                canceled.cancel()
            case "timeout" if late := turns.get(command["key"]):
                late.time_out(command["ending"])
            case "stop":
                asyncio.run_coroutine_threadsafe(
                    workflow.background.stop(command["taskId"], command["key"]), loop
                )
            case "wind-down":
                in_background(lambda: wind_down(workflow))
            case "die":
                die(workflow, turns)
            case "retire":
                for unstarted in list(turns.values()):
                    unstarted.end_if_unstarted("declined")

    for frames in workflow.channel.arrivals:
        arrived: list[Turn] = []
        commits: list[tuple[Turn, int]] = []
        for frame in frames:
            obey(frame, arrived, commits)
        loop.call_soon_threadsafe(go_on, arrived, commits)
    # The supervisor is gone, so nothing that a step does from here on could be reported.
    os.killpg(0, signal.SIGKILL)


def load_steps(code: Path, plan: Json, channel: Channel) -> tuple[list[Step], bool]:
    """Also returns whether the step is an agent whose framework makes durable runs."""
    if agent := plan.get("agent"):
        from ..agents.loading import load_agent

        channel.send({"type": "importing", "file": agent["file"]})
        step, is_durable = load_agent(code, plan)
        return [step], is_durable
    steps = []
    for file in plan["steps"]:
        channel.send({"type": "importing", "file": file})
        steps.append(load_step(code, file))
    return steps, False


def main() -> None:
    channel = Channel(int(sys.argv[1]), int(sys.argv[2]))
    del sys.argv[1:]
    # Nothing follows the plan until the steps are imported.
    [(plan, _)] = next(channel.arrivals)
    masker = Masker(plan["secrets"])
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    capture_output(channel)
    layout = Layout(Path(plan["folder"]))
    code, turn_files = layout.code, layout.turn_files(plan["mark"])
    os.chdir(code)
    # Before a step can write a file.
    names = OwnNames(code)
    own_code = OwnCode(code)
    join_own_spans()
    try:
        track_work(own_code)
        trace_outgoing_calls(plan["gatewayUrl"])
        steps, has_durable_agent = load_steps(code, plan, channel)
    except LoadError as error:
        channel.send({"type": "imported", "problem": error.problem(masker)})
        os._exit(1)

    if loop.is_closed():
        loop = asyncio.new_event_loop()
    DefaultPool(loop, plan["concurrency"])
    threads = ThreadPoolExecutor(plan["concurrency"], thread_name_prefix="step")
    limits = plan["outputBytes"], plan["memoryBytes"]
    workflow = Workflow(
        steps, channel, masker, names, own_code, threads, Background(channel), turn_files, *limits
    )
    turns: dict[str, Turn] = {}
    watchdog = Watchdog(loop, channel, own_code, turns)
    threading.Thread(target=listen, args=(workflow, loop, turns, watchdog), daemon=True).start()
    threading.Thread(target=watchdog.watch, daemon=True).start()
    channel.send({"type": "imported", "problem": None, "hasDurableAgent": has_durable_agent})
    asyncio.set_event_loop(loop)
    while True:
        # asyncio lets these two out of any task that raises them. That task has failed, and the others go on.
        with contextlib.suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()


if __name__ == "__main__":
    main()
