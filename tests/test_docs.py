"""The docs' links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("bench/*/*.md")])


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []
