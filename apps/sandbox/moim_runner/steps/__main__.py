import asyncio
import contextlib
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..frames import Frame
from ..masking import Masker
from .capture import capture_output
from .channel import Channel
from .loading import LoadError, enter_workflow, load_step
from .outgoing import trace_outgoing_calls
from .own_names import OwnNames
from .threads import carry_turns_into_threads
from .turn import Turn, Workflow


def listen(workflow: Workflow, loop: asyncio.AbstractEventLoop) -> None:
    """Runs in a thread, so that a turn can be called off while another one blocks the event loop."""
    turns: dict[str, Turn] = {}

    def begin(arrived: list[Turn]) -> None:
        for turn in arrived:
            turn.begin()

    def obey(frame: Frame, arrived: list[Turn]) -> None:
        command = frame.header
        match command["type"]:
            case "start":
                key = command["key"]
                turn = turns[key] = Turn(workflow, key, frame.body, loop, on_end=lambda: turns.pop(key))
                arrived.append(turn)
            case "interrupt" if interrupted := turns.get(command["key"]):
                interrupted.interrupt(command["why"])
            case "retire":
                for waiting in list(turns.values()):
                    waiting.end_if_unstarted("declined")

    for frames in workflow.channel.arrivals:
        arrived: list[Turn] = []
        for frame in frames:
            obey(frame, arrived)
        loop.call_soon_threadsafe(begin, arrived)
    # The supervisor is gone, so nothing that a step does from here on could be reported.
    os._exit(1)


def main() -> None:
    channel = Channel(int(sys.argv[1]), int(sys.argv[2]))
    del sys.argv[1:]
    # Nothing follows the plan until the steps are imported.
    [(plan, _)] = next(channel.arrivals)
    masker = Masker(plan["secrets"])
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    capture_output(channel)
    carry_turns_into_threads()
    code = enter_workflow(Path(plan["folder"]))
    # Before a step can write a file.
    names = OwnNames(code)
    try:
        trace_outgoing_calls(plan["gatewayUrl"])
        steps = []
        for file in plan["steps"]:
            channel.send({"type": "importing", "file": file})
            steps.append(load_step(code, file))
    except LoadError as error:
        channel.send({"type": "imported", "problem": error.problem(masker)})
        os._exit(1)

    threads = ThreadPoolExecutor(plan["concurrency"], thread_name_prefix="step")
    workflow = Workflow(steps, channel, masker, names, threads, plan["outputBytes"], plan["memoryBytes"])
    threading.Thread(target=listen, args=(workflow, loop), daemon=True).start()
    channel.send({"type": "imported", "problem": None})
    asyncio.set_event_loop(loop)
    while True:
        # asyncio lets these two out of any task that raises them. That task has failed, and the others go on.
        with contextlib.suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()


if __name__ == "__main__":
    main()
