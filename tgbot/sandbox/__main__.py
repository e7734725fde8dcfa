"""`python -m tgbot.sandbox`: the stand-in and its page with no bot, for a bot that runs in another process."""

import argparse
import asyncio
import contextlib
import signal
import sys

from tgbot.sandbox.demo import populate
from tgbot.sandbox.standin import StandIn


async def serve(tg: StandIn, port: int) -> None:
    stop = asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    print(await tg.start(port), flush=True)
    try:
        await stop.wait()
    finally:
        await tg.stop()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tgbot.sandbox", description="A local Telegram stand-in.")
    parser.add_argument("--port", type=int, default=0, help="default: any free port")
    parser.add_argument("--token", default="1:sandbox", help="the bot's token (default: %(default)s)")
    parser.add_argument("--classic", action="store_true", help="act as an older Bot API server")
    parser.add_argument("--flood-limits", action="store_true", help="enforce Telegram's flood limits")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error("a port is from 0 to 65535")
    if not options.token.partition(":")[0].isdecimal():
        parser.error("a token looks like 1:sandbox")
    tg = StandIn(options.token, flood_limits=options.flood_limits, classic=options.classic)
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
