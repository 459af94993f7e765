"""What the manual's page on hosting promises."""

import os
import shutil

import yaml
from platformdirs import user_cache_path

from support import build, rulewright
from support.reader import expect_answer
from support.tiny_site import tiny_project


def test_a_new_sites_pages_workflow_uploads_the_folder_that_it_builds(tmp_path):
    rulewright("new", tmp_path)
    jobs = yaml.safe_load((tmp_path / ".github/workflows/pages.yml").read_text(encoding="utf-8"))["jobs"]
    *_, building, uploading = jobs["build"]["steps"]
    program, *arguments = building["run"].split()
    assert program == "rulewright"
    assert rulewright(*arguments, cwd=tmp_path).returncode == 0
    assert (tmp_path / uploading["with"]["path"] / "index.html").is_file()
    assert jobs["deploy"]["permissions"] == {"pages": "write", "id-token": "write"}


def test_a_carried_cache_builds_a_working_site_with_no_registry(launch, host, tmp_path):
    project = tiny_project(tmp_path / "project", "second")
    build(project, tmp_path / "connected")
    cache = os.environ.get("RULEWRIGHT_CACHE") or user_cache_path("rulewright")
    # Another build may have a scratch folder there.
    carried = shutil.copytree(cache, tmp_path / "carried", ignore=shutil.ignore_patterns("tmp*"))
    unconnected = {"RULEWRIGHT_CACHE": str(carried), "npm_config_registry": (tmp_path / "none").as_uri()}
    result = rulewright("build", cwd=project, env=os.environ | unconnected)
    assert result.returncode == 0, result.stderr

    host.sites["/club/"] = project / "site"
    page = launch()
    page.goto(f"{host.url}/club/tiny/calculators/check/")
    expect_answer(page, "2/3")
