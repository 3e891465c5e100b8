"""`downhill serve`, as a process that can be killed and started again."""

import os
import re
import subprocess
import sys

from tests.server.hosting import SEED


class ServerProcess:
    def __init__(self, data, installed=None):
        """`installed` is a folder that holds the package, to use in place of this checkout."""
        self._env = os.environ | ({"PYTHONPATH": str(installed)} if installed else {})
        self._data = data
        self._port = 0
        self.start()

    def start(self):
        options = [f"--port={self._port}", "--no-browser", f"--seed={SEED}", "--data", self._data]
        command = [sys.executable, "-m", "downhill", "serve", *options]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self._env)
        self.pid = self._process.pid
        found = re.search(r"http://\S+:(\d+)/", self._process.stdout.readline())
        self.address, self._port = found[0], found[1]

    def kill(self):
        with self._process:
            self._process.kill()
