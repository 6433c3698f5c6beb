"""Prints the milliseconds that ms_toollib takes over the calls given as JSON on standard input."""

import json
import sys
import time

import ms_toollib

job = json.load(sys.stdin)
call = getattr(ms_toollib, job["function"])
start = time.process_time()
for arguments in job["calls"]:
    call(*arguments)
print(1000 * (time.process_time() - start))
