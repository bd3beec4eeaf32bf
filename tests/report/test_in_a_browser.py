"""The pages as Chromium lays them out and prints them."""

import os
import re
import shutil
import subprocess

import lxml.html
import pytest

import scorecardc
from scorecardc.card import card_from_dict
from tests.analysis.books import books, samples, trained
from tests.support.needs import absent

HOSTILE = "<img src=x onerror=alert(1)>"
_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
_A4_WIDTH, _MARGIN = 595.3, 38


def tool(name, *arguments):
    program = shutil.which(name) or absent(name)
    return subprocess.run([program, *map(str, arguments)], capture_output=True, check=True, timeout=120).stdout


def printed(text, folder):
    page, pdf = folder / "page.html", folder / "page.pdf"
    page.write_bytes(text.encode())
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)
    own = [f"--user-data-dir={folder / 'profile'}", "--no-pdf-header-footer", f"--print-to-pdf={pdf}"]
    tool("chromium", *_FLAGS.split(), *as_root, *own, page.as_uri())
    return pdf


@pytest.mark.parametrize("kind", ["validation", "monitoring"])
def test_a_page_prints_within_its_margins_with_chinese_glyphs_and_users_text_as_text(kind, tmp_path):
    names = {"age": "年龄", "income": HOSTILE}
    data = trained().card.to_dict() | {"name": "申请评分卡"}
    for part in (*data["features"], *data["inputs"]):
        part["name"] = names.get(part["name"], part["name"])
    card = scorecardc.with_baseline(card_from_dict(data), samples()["train"].rename(columns=names))
    if kind == "validation":
        text = scorecardc.html_report(
            card, {name: rows.rename(columns=names) for name, rows in samples().items()}, "bad"
        )
    else:
        text = scorecardc.monitoring_report(
            card, scorecardc.monitor(card, books()[1].rename(columns=names), "applied_on", "bad")
        )
    pdf = printed(text, tmp_path)

    pages = tool("pdftotext", pdf, "-").decode().split("\f")[:-1]
    assert "申请评分卡" in pages[0]
    assert all(expected in " ".join("".join(pages).split()) for expected in names.values())
    assert all(card.fingerprint[:16] in page and len(page) > 200 for page in pages)
    # Chromium embeds Noto CJK as Type 3. With no Chinese font, only the Latin one would be there.
    assert re.search(rb"CJK|Type 3", tool("pdffonts", pdf))
    words = lxml.html.fromstring(tool("pdftotext", "-bbox", pdf, "-")).xpath("//word")
    assert max(float(word.get("xmax")) for word in words) < _A4_WIDTH - _MARGIN
    # Chromium shrinks a page whose content overflows, which this would show.
    assert max(float(word.get("ymax")) - float(word.get("ymin")) for word in words if word.text == "Fingerprint") > 7
