"""HTTP and SOCKS5 proxies on loopback, which connect to one stand-in and to nothing else."""

import asyncio
import base64
import socket
from contextlib import asynccontextmanager, contextmanager, suppress
from urllib.parse import quote, urlsplit

USER, PASSWORD = "crew", "s3cr@t/wo:rd"


class _Proxy:
    def __init__(self, scheme, tg):
        self.scheme, self._target = scheme, urlsplit(tg.url).port
        self.port = 0
        self.sent = bytearray()
        """All that clients have sent through it."""
        self.writers, self.tasks = [], []

    def url(self, password=PASSWORD, scheme=None):
        return f"{scheme or self.scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{self.port}"

    async def serve(self, reader, writer):
        self.writers.append(writer)
        self.tasks.append(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError):
            if await (self._http if self.scheme == "http" else self._socks)(reader, writer):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                self.writers.append(far_writer)
                await asyncio.gather(_pipe(reader, far_writer, self.sent), _pipe(far_reader, writer, bytearray()))
        writer.close()

    async def _http(self, reader, writer):
        if await reader.readexactly(1) != b"C":
            status = "400 Bad Request"
        elif base64.b64encode(f"{USER}:{PASSWORD}".encode()) not in (head := await reader.readuntil(b"\r\n\r\n")):
            status = "407 Proxy Authentication Required"
        else:
            status = "200 OK" if head.split()[1].decode() == f"127.0.0.1:{self._target}" else "502 Bad Gateway"
        writer.write(f"HTTP/1.1 {status}\r\n\r\n".encode())
        return status == "200 OK"

    async def _socks(self, reader, writer):
        async def field():
            return await reader.readexactly((await reader.readexactly(1))[0])

        if await reader.readexactly(1) != b"\5":
            return False
        if 2 not in await field():
            writer.write(b"\5\xff")
            return False
        writer.write(b"\5\2")
        await reader.readexactly(1)
        known = (await field(), await field()) == (USER.encode(), PASSWORD.encode())
        writer.write(b"\1\0" if known else b"\1\1")
        if not known:
            return False
        allowed = await reader.readexactly(10) == b"\5\1\0\1\x7f\0\0\1" + self._target.to_bytes(2)
        writer.write(bytes([5, 0 if allowed else 5, 0, 1, 0, 0, 0, 0, 0, 0]))
        return allowed


async def _pipe(reader, writer, seen):
    with suppress(OSError):
        while chunk := await reader.read(1 << 16):
            seen += chunk
            writer.write(chunk)
    writer.close()


@asynccontextmanager
async def proxy(scheme, tg):
    made = _Proxy(scheme, tg)
    server = await asyncio.start_server(made.serve, "127.0.0.1", 0)
    made.port = server.sockets[0].getsockname()[1]
    try:
        yield made
    finally:
        server.close()
        for writer in made.writers:
            writer.close()
        await asyncio.gather(*made.tasks)


@contextmanager
def closed_port():
    """A port that is held, so that nothing else takes it, and that refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
