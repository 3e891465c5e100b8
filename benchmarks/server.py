"""The server's latency, memory and durable peak on loopback, beside boardgame.io on files.

python benchmarks/server.py [--no-peer]

An action counts from when it is sent until all four of its table's sockets have been told. The peer
needs Node, and is installed by npm into a temporary folder.
"""

import argparse
import asyncio
import gc
import json
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import httpx2
import psutil
from crowd import Party, downhill, run, serving

PEER = Path(__file__).parent / "peer"
PEAK_TABLES = 50
WARM_UP_SECONDS = 2
HEAD_START = 60
"""Actions that each paced table plays first, so that it holds as many states as it ever will."""


class Result(NamedTuple):
    rate: float
    p50: float
    p99: float
    megabytes: float
    cpu_ms: float
    """The server's, for each action."""


class Load:
    def __init__(self, http: httpx2.AsyncClient, address: str) -> None:
        self.waits: list[float] = []
        self._http, self._address = http, address

    async def seat(self) -> Party:
        party = await Party.gather(self._http)
        await party.connect(self._address)
        return party

    async def step(self, party: Party) -> Party:
        """One action. A race that has ended gives way to a new one."""
        while not (turn := await party.next_turn()):
            party.leave()
            party = await self.seat()
        start, before = perf_counter(), party.count
        party.act(*turn)
        await party.told(before + 1)
        self.waits.append(1000 * (perf_counter() - start))
        return party

    async def hurry(self, party: Party, actions: int) -> Party:
        for _ in range(actions):
            party = await self.step(party)
        return party

    async def pace(self, party: Party, first: float) -> None:
        for second in count():
            await asyncio.sleep(max(first + second - perf_counter(), 0))
            party = await self.step(party)


async def drive(address: str, pid: int, tables: int, paced: bool, seconds: float) -> Result:
    server = psutil.Process(pid)
    async with (
        asyncio.timeout(seconds + 120),
        httpx2.AsyncClient(base_url=address, trust_env=False, timeout=60) as http,
        asyncio.TaskGroup() as group,
    ):
        load = Load(http, address)
        parties = [await load.seat() for _ in range(tables)]
        if paced:
            parties = await asyncio.gather(*(load.hurry(each, HEAD_START) for each in parties))
        # The generator's own collections would be counted against the server.
        gc.freeze()
        now = perf_counter()
        players = [
            group.create_task(load.pace(it, now + n / tables) if paced else load.hurry(it, 10**9))
            for n, it in enumerate(parties)
        ]
        await asyncio.sleep(WARM_UP_SECONDS)
        load.waits.clear()
        start, cpu, memory = perf_counter(), sum(server.cpu_times()[:2]), 0
        while perf_counter() < start + seconds:
            await asyncio.sleep(0.25)
            memory = max(memory, server.memory_info().rss)
        waits, elapsed = load.waits[:], perf_counter() - start
        cpu_ms = 1000 * (sum(server.cpu_times()[:2]) - cpu) / len(waits)
        for player in players:
            player.cancel()
    p99 = quantiles(waits, n=100)[-1]
    return Result(len(waits) / elapsed, median(waits), p99, memory / 1e6, cpu_ms)


def ours(scratch: Path, tables: int, paced: bool, seconds: float) -> Result:
    with TemporaryDirectory(dir=scratch) as data, serving(downhill(Path(data))) as (it, address):
        return run(drive(address, it.pid, tables, paced, seconds))


def install_peer(scratch: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise SystemExit("The peer needs Node and npm. Leave it out with --no-peer.")
    folder = shutil.copytree(PEER, scratch / "peer")
    command = [npm, "install", "--silent", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(command, cwd=folder, check=True, timeout=180)
    return folder


def peers_peak(folder: Path, seconds: float) -> float:
    more = {"cwd": folder, "env": os.environ | {"NODE_ENV": "production"}}
    with (
        TemporaryDirectory(dir=folder) as data,
        serving(["node", "serve.cjs", data], **more) as (_, address),
    ):
        command = ["node", "drive.cjs", address, *map(str, (PEAK_TABLES, WARM_UP_SECONDS, seconds))]
        return json.loads(subprocess.check_output(command, timeout=seconds + 60, **more))["rate"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=200, help="at an action a second each")
    parser.add_argument("--seconds", type=float, default=30, help="of that; 0 leaves it out")
    parser.add_argument("--rounds", type=int, default=3, help="of the peak, each side in turn")
    parser.add_argument("--peak-seconds", type=float, default=8)
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--folder", type=Path, help="on the disk to test, if not the temporary one")
    given = parser.parse_args()
    met = True
    with TemporaryDirectory(dir=given.folder) as name:
        scratch = Path(name).resolve()
        if given.seconds:
            it = ours(scratch, given.tables, True, given.seconds)
            met = it.p99 < 50 and it.megabytes < 400 and it.rate > 0.98 * given.tables
            print(
                f"{given.tables} tables: {it.rate:.0f} actions/s, p50 {it.p50:.1f} ms, "
                f"p99 {it.p99:.1f} ms (target 50), {it.megabytes:.0f} MB (target 400)",
                flush=True,
            )
        peer = None if given.no_peer or not given.rounds else install_peer(scratch)
        ratios = []
        for _ in range(given.rounds):
            it = ours(scratch, PEAK_TABLES, False, given.peak_seconds)
            line = f"Peak: {it.rate:,.0f} actions/s, {it.cpu_ms:.2f} ms of CPU each"
            if peer:
                theirs = peers_peak(peer, given.peak_seconds)
                ratios.append(it.rate / theirs)
                line += f"; boardgame.io on files {theirs:,.0f}/s"
            print(line, flush=True)
        if ratios:
            met = met and median(ratios) >= 2
            print(f"Median ratio: {median(ratios):.2f} (target 2)")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
