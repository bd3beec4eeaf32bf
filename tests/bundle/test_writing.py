import json
import os
import resource
from pathlib import Path

import pytest

from scorecardc.bundle import compile_artefacts, compile_bundle, staging
from scorecardc.card import load, revise
from scorecardc.errors import ScorecardError
from tests.support.cards import GOLDEN, golden_card
from tests.support.command import scorecardc

OLD, NEW = golden_card("example"), golden_card("one_feature")


def contents(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    with staging(tmp_path / "out", OLD, compile_artefacts(OLD)) as stage:
        stage.add_document("report.html", b"about the old card")
    (tmp_path / "out/notes.txt").write_text("mine")
    return tmp_path / "out"


def test_the_same_card_gives_the_same_bytes(tmp_path):
    for seed in "12":
        scorecardc(
            "compile",
            GOLDEN / "awkward_text/card.json",
            "--out",
            tmp_path / seed,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_a_checkout_with_windows_line_endings_compiles_again(tmp_path):
    compile_bundle(OLD, tmp_path)
    fresh = contents(tmp_path)
    for name, content in fresh.items():
        (tmp_path / name).write_bytes(content.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    compile_bundle(OLD, tmp_path)
    assert contents(tmp_path) == fresh


def test_a_new_card_replaces_all_of_the_old_one_and_nothing_else(folder, tmp_path):
    with pytest.warns(UserWarning, match=r"card\.json and report\.html to .*replaced-1"):
        compile_bundle(NEW, folder)
    compile_bundle(NEW, tmp_path / "fresh")
    kept = {
        "replaced-1": False,
        "replaced-1/card.json": OLD.to_json().encode(),
        "replaced-1/report.html": b"about the old card",
    }
    assert contents(folder) == contents(tmp_path / "fresh") | {"notes.txt": b"mine"} | kept


def test_an_edited_artefact_is_moved_aside_each_time(tmp_path):
    compile_bundle(OLD, tmp_path)
    for edit in "12":
        (tmp_path / "points.csv").write_text(edit)
        done = scorecardc("compile", GOLDEN / "one_feature/card.json", "--out", tmp_path)
        assert f"earlier points.csv to {tmp_path}/replaced-{edit}" in done.stderr
    assert [contents(tmp_path / f"replaced-{edit}") for edit in "12"] == [{"points.csv": b"1"}, {"points.csv": b"2"}]


def test_compiling_or_building_the_same_card_again_moves_nothing(folder):
    (folder / "verification.json").write_text("still true")
    before = contents(folder)
    compile_bundle(OLD, folder)
    assert contents(folder) == before
    with staging(folder, OLD, compile_artefacts(OLD)) as stage:
        stage.add_document("report.html", b"about the same card, a day later")
    assert not list(folder.glob("replaced-*"))


def test_a_second_writer_is_refused(tmp_path):
    with staging(tmp_path / "out", OLD, compile_artefacts(OLD)):
        done = scorecardc("compile", GOLDEN / "one_feature/card.json", "--out", tmp_path / "out", expect=2)
    assert "Another scorecardc is writing to" in done.stderr
    assert load(tmp_path / "out/card.json") == OLD
    compile_bundle(NEW, tmp_path / "out")


def test_a_report_stays_only_with_the_artefacts_that_it_vouches_for(folder):
    assert "report.html" in compile_bundle(OLD, folder, protect=[folder / "card.json"]).files
    assert (folder / "report.html").exists()
    with pytest.warns(UserWarning, match="report.html"):
        compile_bundle(OLD, folder, dialect="postgres")
    assert not (folder / "report.html").exists()
    assert (folder / "replaced-1/report.html").exists()


def test_a_card_edited_in_its_bundle_is_kept(folder):
    edited = json.dumps(OLD.to_dict() | {"base_points": 1})
    (folder / "card.json").write_text(edited)
    with pytest.raises(ScorecardError, match=r"card\.json is in the way"):
        compile_bundle(NEW, folder)
    scorecardc("compile", folder / "card.json", "--out", folder)
    assert (folder / "card.json").read_text() == edited
    assert load(folder / "card.json").fingerprint in (folder / "points.txt").read_text(encoding="utf-8")
    assert not (folder / "report.html").exists()


@pytest.mark.parametrize("name", ["points.csv", "manifest.json"])
def test_a_file_that_we_did_not_write_is_never_replaced(name, tmp_path):
    (tmp_path / name).write_text("mine")
    with pytest.raises(ScorecardError, match=name):
        compile_bundle(NEW, tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_name_cannot_lead_outside_the_folder(tmp_path):
    compile_bundle(revise(NEW, name="../../x/\\..\\y"), tmp_path / "a/b")
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {tmp_path / "a/b"}


def test_a_full_disk_leaves_the_earlier_bundle(folder):
    before = contents(folder)

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5_000, 5_000))

    done = scorecardc("compile", GOLDEN / "one_feature/card.json", "--out", folder, expect=2, preexec_fn=small_disk)
    assert "unchanged" in done.stderr
    assert contents(folder) == before


@pytest.mark.parametrize("move", [1, 3, 4, 14, 20])
def test_a_failure_among_the_last_renames_is_undone(move, folder, monkeypatch):
    before, rename, moves = contents(folder), Path.replace, []

    def failing(source, destination):
        moves.append(source)
        if len(moves) == move:
            raise OSError(5, "Input/output error")
        return rename(source, destination)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(ScorecardError, match="Input/output"):
        compile_bundle(NEW, folder)
    assert contents(folder) == before
