"""Times ms_toollib on the job given as JSON on standard input, and answers in JSON."""

import json
import sys
import time

import ms_toollib

job = json.load(sys.stdin)
call = getattr(ms_toollib, job["function"])
start = time.process_time()
results = [call(*arguments) for arguments in job["calls"]]
json.dump({"ms": 1000 * (time.process_time() - start), "results": results}, sys.stdout)
