"""Runs a command, then prints its wall seconds and peak memory as a last line of JSON.

It is a process of its own because a child inherits the memory peak of the process that starts it.
"""

import json
import resource
import subprocess
import sys
import time

if __name__ == "__main__":
    started = time.perf_counter()
    exit_code = subprocess.call(sys.argv[1:])
    seconds = time.perf_counter() - started
    peak_bytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print("\n" + json.dumps({"wall_seconds": seconds, "peak_gb": peak_bytes / 1e9}))
    sys.exit(exit_code)
