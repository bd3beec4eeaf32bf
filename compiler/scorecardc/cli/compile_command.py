from pathlib import Path
from typing import Annotated, Any

import typer

from scorecardc.bundle import Inspection, check_bundle, check_file, compile_bundle
from scorecardc.card import load
from scorecardc.cli.console import CardFile, emit, say, shell
from scorecardc.cli.target_options import shapes_code
from scorecardc.errors import ScorecardError
from scorecardc.targets import render
from scorecardc.targets.custom import render_template

_FORMS = (
    "sql: select, expression, view, function, dbt, ddl, selftest. java, python: selftest. table: text, markdown, csv."
)


@shapes_code
def command(
    card_file: CardFile,
    options: dict[str, Any],
    to: Annotated[str | None, typer.Option(metavar="TARGET", help="sql, java, python, table or pmml.")] = None,
    form: Annotated[str | None, typer.Option("--form", metavar="FORM", help=_FORMS)] = None,
    where: Annotated[str | None, typer.Option(metavar="CONDITION", help="The rows that the SQL scores.")] = None,
    incremental: Annotated[
        str | None, typer.Option(metavar="COL", help="Make the dbt model score only rows whose key is new.")
    ] = None,
    template: Annotated[Path | None, typer.Option(metavar="FILE", help="Render your own Jinja template.")] = None,
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Fit the SQL to --table in this database: its dialect, names and types."),
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="The bundle's folder; with --to, a file.")] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and exit with 1 if --out is not what would be written.")
    ] = False,
) -> None:
    """Compile a card to a bundle of every target or, with --to, to one artefact."""
    card = load(card_file)
    if check and not out:
        raise ScorecardError("--check compares with what is already written. Name that with --out.")
    if to == "table" and out and not form:
        form = {".md": "markdown", ".csv": "csv"}.get(out.suffix.lower())
    if (where, incremental) != (None, None) and str(to).lower() != "sql":
        raise ScorecardError("--where and --incremental shape one SQL file. Add --to sql.")
    own = {"form": form, "db": db, "where": where, "incremental": incremental}
    options |= {key: given for key, given in own.items() if given is not None}
    if template and (to or options):
        raise ScorecardError("--template stands alone. Leave out --to and the flags of the built-in targets.")
    if template or to:
        text = render_template(card, template) if template else render(card, str(to).lower(), **options)
        if check and out:
            _tell(check_file(card, out, text))
        else:
            emit(text, out)
    elif check and out:
        _tell(check_bundle(card, out, **options))
    elif out:
        manifest = compile_bundle(card, out, protect=[card_file], **options)
        say(f"Compiled {card.name}, fingerprint {card.fingerprint[:12]}, into {out}:")
        say("\n".join(f"  {name}" for name, entry in manifest.files.items() if entry.runner))
        say(f"Next: scorecardc verify {shell(out)}")
    else:
        raise ScorecardError("Give --out DIR for a bundle, or --to sql, java, python, table or pmml for one artefact.")


def _tell(inspection: Inspection) -> None:
    print(inspection)
    if not inspection.passed:
        raise typer.Exit(1)
