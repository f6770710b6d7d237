import json
import os
import re
import subprocess
import sys

COMMAND = [sys.executable, "-m", "cryptarith"]


def run(*arguments, stdin=b"", **environment):
    """The exit status, output and messages."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=data, capture_output=True, env=os.environ | environment, timeout=120
    )
    assert not re.search(b"Traceback|internal error", done.stderr), done.stderr.decode()
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def records(output):
    return [json.loads(line) for line in output.split("\n") if line]
