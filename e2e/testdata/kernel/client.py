"""Drives kernels through Jupyter's own client, as JupyterLab does.

    client.py session          prints what a session on our kernel sees
    client.py complete         prints the completions of "plots.Ov"
    client.py time SET_UP CELL prints the seconds of CELL on our kernel and on gonb
"""

import os
import sys
import time

from jupyter_client.manager import start_new_kernel

PATIENCE = 300


def run(client, code, on_text=lambda text: None, answer=None):
    """Returns the cell's status and a transcript of its outputs."""
    outputs = []

    def note(message):
        content = message["content"]
        if message["msg_type"] == "stream" and content["name"] == "stdout":
            outputs.append(content["text"])
            on_text(content["text"])
        elif message["msg_type"] == "display_data":
            outputs.append("[%s]" % min(content["data"]))

    reply = client.execute_interactive(
        code, output_hook=note, timeout=PATIENCE, stdin_hook=lambda _: client.input(answer))
    return reply["content"]["status"] + " " + "".join(outputs)


def session():
    manager, client = start_new_kernel(kernel_name="gamebook", startup_timeout=PATIENCE)
    try:
        run(client, "const N = 7")
        print("order:", run(client, "%%\nfor i := range 200 { fmt.Print(i); gonbui.DisplayHTML(``) }\nos.Exit(0)"))
        print("input:", run(client, "%%\nvar s string\ngonbui.RequestInput(``, false)\nfmt.Scan(&s)\nfmt.Print(s)", answer="typed"))
        print("interrupt:", run(client, "%%\nfmt.Print(`looping`)\nfor {}", lambda _: manager.interrupt_kernel()))
        print("after it:", run(client, "%%\nfmt.Print(N)"))
        first = run(client, "!echo -n $TMPDIR")[3:]
        manager.restart_kernel()
        client.wait_for_ready(PATIENCE)
        print("restart:", run(client, "%%\nfmt.Print(N)"), run(client, "%%\nplots.Play([]int{2, 1}).Show()"))
        second = run(client, "!echo -n $TMPDIR")[3:]
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
    deadline = time.time() + 30
    while (left := [d for d in (first, second) if os.path.exists(d)]) and time.time() < deadline:
        time.sleep(0.05)
    print("left:", left)


def complete():
    manager, client = start_new_kernel(kernel_name="gamebook", startup_timeout=PATIENCE)
    try:
        run(client, 'import "github.com/gamebook/gamebook/plots"')
        deadline, matches = time.time() + PATIENCE, []
        while not matches and time.time() < deadline:  # gopls starts in its own time
            matches = client.complete("%%\nplots.Ov", reply=True, timeout=PATIENCE)["content"]["matches"]
        print(matches)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


def time_cell(set_up, cell):
    kernels = [start_new_kernel(kernel_name=name, startup_timeout=PATIENCE) for name in ("gamebook", "gonb")]
    try:
        run(kernels[1][1], set_up)
        for _ in range(6):
            for _, client in kernels:
                start = time.time()
                result = run(client, cell.replace("SALT", str(time.time_ns())))
                assert result == "ok [image/svg+xml]", result
                print(time.time() - start, end=" ")
            print()
    finally:
        for manager, client in kernels:
            client.stop_channels()
            manager.shutdown_kernel()


{"session": session, "complete": complete, "time": time_cell}[sys.argv[1]](*sys.argv[2:])
