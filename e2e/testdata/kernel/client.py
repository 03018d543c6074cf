"""Drives kernels through Jupyter's own client, as JupyterLab does.

    client.py steps FILE       takes the steps in FILE on our kernel, and prints what each gave
    client.py time SET_UP CELL prints the seconds of CELL on our kernel and on gonb

jupyter_test.go describes a step.
"""

import json
import queue
import re
import sys
import time

from jupyter_client.manager import start_new_kernel

PATIENCE = 300
CURSOR = "‸"


def transcribe(message):
    """Writes an output as text: standard output as it is, {standard error}, [a display], <<an error>>."""
    kind, content = message["msg_type"], message["content"]
    if kind == "stream":
        return content["text"] if content["name"] == "stdout" else "{%s}" % content["text"]
    if kind in ("display_data", "update_display_data"):
        data = content["data"]
        shown = " ".join(sorted(data)) if "image/svg+xml" in data else "".join(map(str, data.values()))
        return "[%s%s]" % ("update " if kind.startswith("update") else "", shown)
    if kind == "error":
        return "<<%s>>" % re.sub("\x1b.*?m", "", "\n".join(content["traceback"]))
    return ""


def run_all(manager, client, cells, stop_at=None, typed=(), unattended=False):
    """Sends the cells at once, as Run All does, and returns each one's status and outputs."""
    ids = [client.execute(cell, allow_stdin=not unattended) for cell in cells]
    outputs, busy, typed = {id: [] for id in ids}, set(ids), list(typed)
    deadline = time.time() + PATIENCE
    while busy:
        assert time.time() < deadline, outputs
        try:
            message = client.get_iopub_msg(timeout=0.02)
        except queue.Empty:
            if client.stdin_channel.msg_ready():
                box = client.get_stdin_msg()
                outputs[box["parent_header"]["msg_id"]].append("(box%s)" % box["content"]["prompt"])
                client.input(typed.pop(0) if typed else "")
            continue
        id, text = message["parent_header"].get("msg_id"), transcribe(message)
        outputs.get(id, []).append(text)
        if stop_at and stop_at in text:
            stop_at = None
            manager.interrupt_kernel()
        if message["content"].get("execution_state") == "idle":
            busy.discard(id)
    statuses = {}
    while not set(ids) <= set(statuses):
        reply = client.get_shell_msg(timeout=PATIENCE)
        statuses[reply["parent_header"]["msg_id"]] = reply["content"]["status"]
    return " | ".join((statuses[id] + " " + "".join(outputs[id])).rstrip(" ") for id in ids)


def take(manager, client, step):
    if "write" in step:
        with open(step["write"][0], "w") as file:
            file.write(step["write"][1])
    if step.get("restart"):
        manager.restart_kernel()
        client.wait_for_ready(PATIENCE)
    if "tab" in step:
        code, cursor = step["tab"].replace(CURSOR, ""), step["tab"].index(CURSOR)
        reply = client.complete(code, cursor, reply=True, timeout=PATIENCE)["content"]
        return "%s: %s " % (code[reply["cursor_start"]:reply["cursor_end"]], " ".join(reply["matches"]))
    if "shiftTab" in step:
        code, cursor = step["shiftTab"].replace(CURSOR, ""), step["shiftTab"].index(CURSOR)
        return client.inspect(code, cursor, reply=True, timeout=PATIENCE)["content"]["data"].get("text/plain", "")
    return run_all(manager, client, step["run"], step.get("stopAt"), step.get("typed", ()), step.get("unattended"))


def steps(name):
    manager, client = start_new_kernel(kernel_name="gamebook", startup_timeout=PATIENCE)
    try:
        with open(name) as file:
            json.dump([take(manager, client, step) for step in json.load(file)], sys.stdout)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


def time_cell(set_up, cell):
    kernels = [start_new_kernel(kernel_name=name, startup_timeout=PATIENCE) for name in ("gamebook", "gonb")]
    try:
        run_all(*kernels[1], [set_up])
        for _ in range(6):
            for kernel in kernels:
                start = time.time()
                result = run_all(*kernel, [cell.replace("SALT", str(time.time_ns()))])
                assert result.startswith("ok [image/svg+xml"), result
                print(time.time() - start, end=" ")
            print()
    finally:
        for manager, client in kernels:
            client.stop_channels()
            manager.shutdown_kernel()


{"steps": steps, "time": time_cell}[sys.argv[1]](*sys.argv[2:])
