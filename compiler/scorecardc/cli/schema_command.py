import json

from scorecardc.card import json_schema
from scorecardc.cli.console import OutFile, emit


def command(out: OutFile = None) -> None:
    """Print the JSON Schema of a card, for editors and validators."""
    emit(json.dumps(json_schema(), indent=2) + "\n", out)
