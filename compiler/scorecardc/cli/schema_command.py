import json

from scorecardc.cli.console import OutFile, emit


def command(out: OutFile = None) -> None:
    """Print the JSON Schema of a card, for editors and validators."""
    from scorecardc.card import json_schema

    emit(json.dumps(json_schema(), indent=2) + "\n", out)
