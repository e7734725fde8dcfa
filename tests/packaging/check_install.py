"""Installs the game outside the checkout, from a wheel and from a git URL, and plays it there.

It downloads dependencies, so `.ci/run` calls it and `make test` does not.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[2]
USER = 101
fetch = build_opener(ProxyHandler({})).open


def post(url, route, **body):
    request = Request(f"{url}/page/{route}", json.dumps(body).encode(), {"Content-Type": "application/json"})
    return json.load(fetch(request, timeout=30))


def wait_for(url, found):
    """Long-poll the chat until one of its messages gives something."""
    since = ""
    for _ in range(20):
        state = json.load(fetch(f"{url}/page/state?user={USER}&chat={USER}{since}", timeout=60))
        if result := next(filter(None, map(found, reversed(state["messages"]))), None):
            return result
        since = f"&since={state['version']}"
    raise AssertionError("the chat never showed it")


def press(url, label):
    def find(message):
        return next(((message["id"], b["data"]) for row in message["buttons"] for b in row if label in b["text"]), None)

    message, data = wait_for(url, find)
    post(url, "tap", user=USER, chat=USER, message=message, data=data)


def play(silence, folder):
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("BOT_", "SILENCE_"))}
    place = {"cwd": folder, "env": environment | {"SILENCE_DB": str(folder / "game.db")}}
    for command in (["check"], ["new", "own.yaml"], ["check", "own.yaml"]):
        subprocess.run([silence, *command], check=True, stdout=subprocess.DEVNULL, **place)
    with subprocess.Popen([silence, "sandbox", "--port", "0"], stdout=subprocess.PIPE, text=True, **place) as sandbox:
        try:
            url = re.search(r"http://\S+", sandbox.stdout.readline())[0]
            for asset in re.findall(r'(?:src|href)="(/[^"]+)"', fetch(url).read().decode()):
                assert fetch(url + asset).read()
            post(url, "say", user=USER, chat=USER, text="/start")
            for label in ("Создать героя", "На станцию", "%"):
                press(url, label)
            post(url, "say", user=USER, chat=USER, text="/chronicle")
            wait_for(url, lambda message: message["file"])
        finally:
            sandbox.terminate()
    subprocess.run([silence, "verify"], check=True, **place)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        subprocess.run([sys.executable, "-m", "venv", scratch / "venv"], check=True)
        pip = [scratch / "venv/bin/pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
        sources = {"wheel": next(scratch.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}
        for name, source in sources.items():
            subprocess.run([*pip, "install", "--constraint", ROOT / "constraints.txt", source], check=True)
            (scratch / name).mkdir()
            play(scratch / "venv/bin/silence", scratch / name)
            subprocess.run([*pip, "uninstall", "--yes", "silence-of-deep-space"], check=True)
            print(f"Installed from {name}, it plays.")


if __name__ == "__main__":
    main()
