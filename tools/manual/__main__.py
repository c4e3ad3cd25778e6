"""Writes the site's Markdown, checks it, and runs Zensical on it with `zensical.toml`."""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from tools.manual.api_reference import ApiReference
from tools.manual.pages import write_pages

type Navigation = str | list[Navigation] | dict[str, Navigation]

ROOT = Path(__file__).resolve().parents[2]


def list_navigation_pages(navigation: Navigation) -> Iterator[str]:
    if isinstance(navigation, str):
        yield navigation
    else:
        for entry in navigation.values() if isinstance(navigation, dict) else navigation:
            yield from list_navigation_pages(entry)


def find_navigation_errors(navigation: Navigation, page_names: set[str]) -> list[str]:
    """Return an error for each page that is in only one of `navigation` and `page_names`."""
    listed_names = set(list_navigation_pages(navigation))
    return [
        *(f"zensical.toml: add {name} to nav." for name in sorted(page_names - listed_names)),
        *(
            f"zensical.toml: nav lists {name}, which does not exist."
            for name in sorted(listed_names - page_names)
        ),
    ]


def build_site() -> int:
    """Build the site, print each error, and return the exit status."""
    config = tomllib.loads((ROOT / "zensical.toml").read_text(encoding="utf-8"))["project"]
    output_directory = ROOT / config["docs_dir"]
    shutil.rmtree(output_directory, ignore_errors=True)
    errors = write_pages(ROOT, output_directory)
    shutil.copy(Path(__file__).with_name("manual.css"), output_directory)

    manual = {
        page.relative_to(ROOT / "docs").as_posix(): page.read_text(encoding="utf-8")
        for page in (ROOT / "docs").rglob("*.md")
    }
    reference = ApiReference(ROOT, config["extra"]["api"], "\n".join(manual.values()))
    api_page_names = reference.write_pages(
        output_directory, config["extra"]["search_excluded_modules"]
    )
    errors += reference.find_errors()
    errors += find_navigation_errors(config["nav"], {*manual, *api_page_names})
    for error in errors:
        print(error, file=sys.stderr)

    command = [sys.executable, "-m", "zensical", "build", "--clean", "--strict"]
    return subprocess.run(command, cwd=ROOT).returncode or int(bool(errors))


if __name__ == "__main__":
    sys.exit(build_site())
