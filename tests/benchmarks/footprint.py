"""The rows for what the bot costs before anyone plays: its start, and its room on the disk."""

from importlib.metadata import distribution
from statistics import median

from packaging.requirements import Requirement

from tests.benchmarks.load import LIKE_CARD
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, rig

MOST_MB = 170


async def measure(folder, size, wanted):
    return [*([await _start(folder, size)] if "start" in wanted else []), *([_disk()] if "disk" in wanted else [])]


async def _start(folder, size):
    """Each bot's first start is left out. Ours then makes its database and reads the bundled YAML."""
    seconds = {OURS: [], LIKE_CARD: []}
    for _ in range(1 + size.starts):
        for command, taken in seconds.items():
            async with rig(command, folder / "start.db") as made:
                taken.append((made.cpu_to_poll, made.cpu()))
    (ours, our_reply), (stock, its_reply) = (map(median, zip(*taken[1:], strict=True)) for taken in seconds.values())
    detail = (
        f"{ours:.2f} against {stock:.2f} s, and {our_reply / its_reply:.2f}× to the first reply; "
        f"the first start of a version takes {seconds[OURS][0][0]:.2f} s"
    )
    title = "CPU from start to the first poll, against a stock aiogram bot"
    return Row(title, "≤ 1.25×", f"{ours / stock:.2f}×", ours <= 1.25 * stock, detail)


def installed(name, extra=""):
    """The names of this distribution and of all that it needs."""
    found = distribution(name)
    names = {found.name}
    for need in map(Requirement, found.requires or ()):
        if need.marker is None or need.marker.evaluate({"extra": extra}):
            names.update(*(installed(need.name, it) for it in need.extras or [""]))
    return names


def _disk():
    def megabytes(name):
        paths = (file.locate() for file in distribution(name).files)
        return sum(path.stat().st_blocks for path in paths if path.exists()) * 512 / 2**20

    sizes = {name: megabytes(name) for name in installed("silence-of-deep-space") | {"pip"}}
    total, largest = sum(sizes.values()), sorted(sizes, key=sizes.get, reverse=True)[:6]
    detail = ", ".join(f"{name} {sizes[name]:.0f}" for name in largest)
    return Row("Installed, with pip and no dev extra", f"≤ {MOST_MB} MB", f"{total:.0f} MB", total <= MOST_MB, detail)
