"""Building a large game, against the same skills through plain MkDocs, Material and macros."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

import yaml
from large_game import made_up_skills, write_large_site
from measuring import Finding, timed

from rulewright_core.ids import slug

PLAIN_MACROS = """\
from pathlib import Path
import yaml

def define_env(env):
    skills = yaml.safe_load(Path("skills.yaml").read_text())

    @env.macro
    def skill(name):
        skill = skills[name]
        lines = [f"# {name}", skill["text"], f"**Attribute:** {skill['attributes'][0]}", "## Uses"]
        lines += [f"- {use}" for use in skill["uses"]]
        for path_name, path in skill["paths"].items():
            lines.append(f"## {path_name}")
            for perk_name, perk in path["perks"].items():
                lines += [f"### {perk_name}", f"*{perk['rank']}.* {perk['text']}"]
        return "\\n\\n".join(lines)
"""


def write_plain_site(folder: Path, count: int, features: list[str]) -> Path:
    """A page for each skill, in a folder for each group, with MkDocs' default navigation and search."""
    skills = made_up_skills(count)
    for name, skill in skills.items():
        page = folder / "docs" / slug(skill["group"]) / f"{slug(name)}.md"
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(f'{{{{ skill("{name}") }}}}\n')
    settings = {
        "site_name": "Plain",
        "theme": {"name": "material", "features": features},
        "plugins": ["search", "macros"],
    }
    (folder / "docs" / "index.md").write_text("# Home\n")
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(settings))
    (folder / "skills.yaml").write_text(yaml.safe_dump(skills))
    (folder / "main.py").write_text(PLAIN_MACROS)
    return folder


def page_kilobytes(project: Path) -> float:
    return median(page.stat().st_size for page in project.glob("site/large/skills/*/index.html")) / 1000


def findings(scratch: Path, runs: int) -> Iterator[Finding]:
    thousand, ten_thousand = (write_large_site(scratch / f"build-{count}", count) for count in (1000, 10_000))
    plain = write_plain_site(scratch / "plain", 1000, [])
    pruned = write_plain_site(scratch / "pruned", 1000, ["navigation.prune"])
    timed("rulewright", "build", cwd=thousand)  # Fills the runtime's cache.
    rounds = [
        (
            timed("rulewright", "build", cwd=thousand),
            *(timed("mkdocs", "build", "-q", cwd=site) for site in (plain, pruned)),
        )
        for _ in range(min(runs, 3))
    ]
    ours, plain_time, pruned_time = (median(cost.milliseconds for cost in costs) for costs in zip(*rounds, strict=True))
    yield Finding("Build, 1,000 skills", ours, plain_time)
    yield Finding("Build, 1,000 skills, against `navigation.prune`", ours, pruned_time)
    large = timed("rulewright", "build", cwd=ten_thousand)
    yield Finding(f"Build, 10,000 skills ({large.milliseconds / ours:.1f}x the time of 1,000)", large.milliseconds)
    memory = large.megabytes / rounds[0][0].megabytes
    yield Finding(f"Peak memory, 10,000 skills ({memory:.1f}x that of 1,000)", large.megabytes, unit="MB")
    for count, project in (("1,000", thousand), ("10,000", ten_thousand)):
        yield Finding(f"A skill's page, among {count}", page_kilobytes(project), unit="kB")
