"""Reading and writing pipes without blocking, on each platform."""

import sys
from io import FileIO

_READ_SIZE = 1 << 16

if sys.platform == "win32":
    import _winapi
    import msvcrt
    import time

    def set_nonblocking(pipe: FileIO) -> None:
        """Windows cannot. There a read peeks first, and a write waits for the child to take it."""

    def read(pipe: FileIO) -> bytes | None:
        available = _winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe.fileno()))[0]
        return pipe.read(_READ_SIZE) if available else None

    def ready(readers: list[FileIO], writers: list[FileIO], seconds: float) -> list[FileIO]:
        time.sleep(min(seconds, 0.001))
        return readers + writers

else:
    import os
    import select

    def set_nonblocking(pipe: FileIO) -> None:
        os.set_blocking(pipe.fileno(), False)

    def read(pipe: FileIO) -> bytes | None:
        """The bytes that have arrived: None if there are none yet, and empty at the end of the stream."""
        return pipe.read(_READ_SIZE)

    def ready(readers: list[FileIO], writers: list[FileIO], seconds: float) -> list[FileIO]:
        """Wait up to `seconds` for a pipe that can be read or written, and return all those that can."""
        poll = select.poll()  # unlike `select.select`, it takes descriptors above 1023
        for pipe in readers:
            poll.register(pipe, select.POLLIN)
        for pipe in writers:
            poll.register(pipe, select.POLLOUT)
        events = dict(poll.poll(seconds * 1000))
        return [pipe for pipe in readers + writers if pipe.fileno() in events]
