"""Runs the script that is the first argument. See interpreted.rs."""

import os
import sys
from types import ModuleType, TracebackType


def fail(kind: type, error: BaseException, trace: "TracebackType | None") -> None:
    place: str = ""
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            place = f", at {os.path.basename(path)}:{trace.tb_lineno}"
        trace = trace.tb_next
    os.write(2, f"{kind.__name__}: {error}{place}\n".encode(errors="replace"))
    is_mistake_in_text: bool = issubclass(kind, (SyntaxError, NameError, ImportError))
    os._exit(126 if is_mistake_in_text else 3)


def fail_in_thread(failure: "threading.ExceptHookArgs") -> None:
    if failure.exc_type is not SystemExit:
        fail(failure.exc_type, failure.exc_value, failure.exc_traceback)


del sys.argv[0]
path: str = sys.argv[0]
with open(path, "rb") as file:
    source: bytes = file.read()
sys.excepthook = fail
# Importing it adds a third to the time of a start.
if b"threading" in source:
    import threading

    threading.excepthook = fail_in_thread
sys.setrecursionlimit(10**7)
sys.path[0] = os.path.dirname(path)
main: ModuleType = ModuleType("__main__")
main.__file__ = path
sys.modules["start"] = sys.modules["__main__"]
sys.modules["__main__"] = main
exec(compile(source, path, "exec"), vars(main))
