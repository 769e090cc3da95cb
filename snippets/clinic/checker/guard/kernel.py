"""Has the system itself refuse writes outside the scratch folder.

Compiled code can write a file without telling Python, so only the system can stop it. This lasts as
long as the process does. Windows, and Linux without Landlock, have nothing that is used here.
"""

import os
import struct
import sys
from contextlib import suppress

# These numbers are those of <linux/landlock.h> and <linux/prctl.h>.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_FOR_VERSION, PATH_BENEATH, NO_NEW_PRIVILEGES = 1, 1, 38
EXECUTE, WRITE_FILE, MOVE, TRUNCATE = 1 << 0, 1 << 1, 1 << 13, 1 << 14
REMOVE_AND_MAKE = sum(1 << bit for bit in range(4, 13))
BIND_AND_CONNECT, SIGNAL_OTHERS = 0b11, 0b10

MACOS_RULES = b"""(version 1)
(allow default)
(deny file-write* process-exec)
(allow file-write* (subpath (param "SCRATCH")))
(allow file-write-data (subpath "/dev"))
"""


def confine_on_linux(scratch: str) -> bool:
    """See https://docs.kernel.org/userspace-api/landlock.html."""
    import ctypes

    libc = ctypes.CDLL(None)

    def call(*arguments: int | bytes | None) -> int:
        return int(libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments)))

    version = call(CREATE_RULESET, None, 0, ASK_FOR_VERSION)
    if version < 1:
        return False
    # A kernel rejects the rights that are newer than it is.
    changes = WRITE_FILE | REMOVE_AND_MAKE
    if version >= 2:
        changes |= MOVE
    if version >= 3:
        changes |= TRUNCATE
    network = BIND_AND_CONNECT if version >= 4 else 0
    signals = SIGNAL_OTHERS if version >= 6 else 0
    handled = struct.pack("=QQQ", changes | EXECUTE, network, signals)
    ruleset = call(CREATE_RULESET, handled, len(handled), 0)
    if ruleset < 0:
        return False
    # A graphics card is a file in /dev, and a lock is one in /dev/shm.
    for folder, rights in {scratch: changes, "/dev": WRITE_FILE, "/dev/shm": changes}.items():
        with suppress(FileNotFoundError):
            descriptor = os.open(folder, os.O_RDONLY)
            call(ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", rights, descriptor), 0)
            os.close(descriptor)
    libc.prctl(NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    is_confined = call(RESTRICT_SELF, ruleset, 0) == 0
    os.close(ruleset)
    return is_confined


def confine_on_macos(scratch: str) -> bool:
    """This is the call behind the sandbox-exec command."""
    import ctypes

    start = ctypes.CDLL("/usr/lib/libSystem.dylib").sandbox_init_with_parameters
    parameters = (ctypes.c_char_p * 3)(b"SCRATCH", os.fsencode(scratch), None)
    error = ctypes.c_char_p()
    return bool(start(MACOS_RULES, ctypes.c_uint64(0), parameters, ctypes.byref(error)) == 0)


def confine(scratch: str) -> bool:
    """Whether the system agreed. Call it before any thread starts, since Landlock misses older ones."""
    confine_here = {"linux": confine_on_linux, "darwin": confine_on_macos}.get(sys.platform)
    try:
        return bool(confine_here and confine_here(scratch))
    except (ImportError, OSError, AttributeError):  # This Python has no ctypes, or the system no such call.
        return False
