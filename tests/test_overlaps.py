"""Every screen of the page fits a small phone, in every language and in a wide font."""

import pytest
from harness import ROOT, until
from harness.browser import MISFITS, TOUR

CODES = ["en", *sorted(file.stem for file in (ROOT / "crates/ttt-match/po").glob("*.po"))]
SCRIPT = """delete Navigator.prototype.clipboard;
navigator.share = async () => { if (window.isClosed) throw new DOMException('', 'AbortError') };
addEventListener('DOMContentLoaded', () => { document.body.style.fontFamily = 'DejaVu Sans' })"""
TAGS = "k3f9a07hq2vd"
LOST_ULTIMATE = "1ux5365799511272982886466185422443419739171435z"
# Each link, and the keys that lead on from it to each stage in turn.
LINKS = [
    ("1ux591z", ["5", "s"]),
    (f"2cx{TAGS}0000000001425z", ["3", "s", "n", "s"]),
    ("2cxk3f9a07hq2ve00000000051z", ["9", "s"]),
    ("2cxk3f9a07hq2ve00000000051923z", []),
    ("2cxk3f9a00000000000000001z", ["p", "Escape"]),
    ("2co11111122222200200000151937z", []),
    ("2cx333333444444000000000513794z", ["n"]),
    ("1cx55z", []),
    ("3cx5z", []),
]


def walk(page, site):
    """Goes to each screen, and yields its name."""
    yield "first"
    for keys in [*TOUR, "p ArrowLeft ArrowLeft Enter Escape 5", "p Tab Tab Tab Tab"]:
        page.keys(keys)
        until(lambda: "…" not in page.text("game"), seconds=30)
        yield keys
    for link, steps in LINKS:
        page.tab.goto(f"{site.url}#{link}")
        # A new entry of the history has no state until the page has followed its link.
        until(lambda: page.tab.evaluate("history.state !== null"))
        yield link
        for keys in steps:
            page.keys(keys)
            yield f"{link} {keys}"
    page.tab.goto(f"{site.url}#{LOST_ULTIMATE}")
    for keys in ["v", "l l l", "j", "h", "t", "h"]:
        page.keys(keys)
        until(lambda: "…" not in page.text("game"), seconds=30)
        yield f"Ultimate's review {keys}"
    page.tab.goto(f"{site.url}#1fxmz")
    page.tab.evaluate("window.isClosed = true")
    page.keys("a 1 s")
    page.tab.wait_for_selector("#footnote b")
    yield "a link to copy"


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
@pytest.mark.parametrize("code", CODES)
def test_no_text_is_covered_or_touches_its_buttons_edge(visit, site, code, size):
    page = visit(site.url, locale=code, size=size, script=SCRIPT)
    misfits = {screen: page.tab.evaluate(MISFITS) for screen in walk(page, site)}
    assert {screen: words for screen, words in misfits.items() if words} == {}
