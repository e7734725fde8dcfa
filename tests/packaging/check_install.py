"""Installs the game outside the checkout, from a wheel and from a git URL, and plays it and draws its story there.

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
DRAW = """
from tgbot.cli import main
main(["graph", "own.yaml", "--runs", "2", "--output", "story.png"], standalone_mode=False)
print(open("/proc/self/maps").read())
"""
DESKTOP_LIBRARY = re.compile(r"/lib(X\w+|xcb|glib|gobject|gio|cairo|pango)\b")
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


def draw_story_map(python, place):
    """The process's own list of libraries is read, since this machine may have what a bare server lacks."""
    loaded = subprocess.run([python, "-c", DRAW], check=True, stdout=subprocess.PIPE, text=True, **place).stdout
    assert (place["cwd"] / "story.png").read_bytes().startswith(b"\x89PNG")
    libraries = set(re.findall(r"/\S+\.so\S*", loaded))
    assert any("igraph" in path for path in libraries)
    # Pillow's wheel brings its own copy of libxcb, so the machine needs none.
    desktop = [path for path in libraries if DESKTOP_LIBRARY.search(path) and "/pillow.libs/" not in path]
    assert not desktop, f"drawing a story map loaded {desktop}"


def play(silence, folder):
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("BOT_", "SILENCE_"))}
    place = {"cwd": folder, "env": environment | {"SILENCE_DB": str(folder / "game.db"), "SILENCE_PACING": "off"}}
    for command in (["check"], ["new", "own.yaml"], ["check", "own.yaml"]):
        subprocess.run([silence, *command], check=True, stdout=subprocess.DEVNULL, **place)
    draw_story_map(silence.with_name("python"), place)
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
