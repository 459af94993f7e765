"""What every benchmark shares: a finding, a timed command, a built site and a browser."""

import os
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright

REPOSITORY = Path(__file__).resolve().parents[1]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Finding(NamedTuple):
    measure: str
    ours: float
    baseline: float | None = None
    unit: str = "ms"

    def __str__(self) -> str:
        baseline = f"{self.baseline:,.0f} {self.unit} | {self.baseline / self.ours:.1f}x" if self.baseline else " | "
        return f"| {self.measure} | {self.ours:,.0f} {self.unit} | {baseline} |"


class Cost(NamedTuple):
    milliseconds: float
    megabytes: float


def timed(module: str, *arguments: object, cwd: Path = REPOSITORY) -> Cost:
    """A whole process, from start to exit, and its peak memory."""
    start = time.perf_counter()
    command = [sys.executable, "-m", module, *map(str, arguments)]
    environment = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
    process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost((time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024)


@cache
def built(project: Path, scratch: Path) -> Path:
    site = scratch / f"{project.name}-site"
    timed("rulewright", "build", "--site-dir", site, cwd=project)
    return site


def new_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """On disk, as a reader's is: Chromium keeps compiled code only there."""
    shutil.rmtree(folder, ignore_errors=True)
    options = {"executable_path": shutil.which("chromium"), "args": QUIET, "viewport": {"width": 390, "height": 844}}
    return playwright.chromium.launch_persistent_context(folder, **options)
