"""`python -m tgbot.sandbox` serves the stand-in and its page alone, for a bot that runs in another process."""

import argparse
import asyncio
import contextlib
import signal
import sys

from tgbot.sandbox.demo import populate
from tgbot.sandbox.standin import StandIn


async def serve(tg: StandIn, port: int) -> None:
    stop = asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has no signal handlers in its event loop.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    print(await tg.start(port), flush=True)
    try:
        await stop.wait()
    finally:
        await tg.stop()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tgbot.sandbox", description="A local Telegram stand-in.")
    parser.add_argument("--port", type=int, default=0, help="default: any free port")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error("a port is from 0 to 65535")
    tg = StandIn()
    tg.record = False
    populate(tg)
    try:
        asyncio.run(serve(tg, options.port))
    except KeyboardInterrupt:
        pass
    except OSError as error:
        sys.exit(f"Cannot listen on port {options.port}: {error.strerror}")


if __name__ == "__main__":
    main()
