#!/usr/bin/env python3
# -*- coding: utf-8 -*-
# Written by `datax home init`. It starts datax for scripts that call DataX's launcher, on Python 2 or 3.
import os
import subprocess
import sys

COMMAND = []

# Under the same process id, this file was started again by itself, through the PATH.
looping = os.environ.get("DATAX_LAUNCHER") == str(os.getpid())
os.environ["DATAX_LAUNCHER"] = str(os.getpid())
os.environ["DATAX_HOME"] = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
os.dup2(1, 2)

installed = COMMAND and all(os.path.exists(path) for path in COMMAND)
command = (COMMAND if installed else ["datax"]) + sys.argv[1:]
try:
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    if installed or not looping:
        # The job takes over this process, so it gets every signal, and its exit code is ours.
        os.execvp(command[0], command)
except OSError:
    pass
sys.exit("datax is no longer where it was. Install it, and run: datax home init " + os.environ["DATAX_HOME"])
