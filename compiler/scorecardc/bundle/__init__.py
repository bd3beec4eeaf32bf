"""A bundle: a folder with a card, every artefact compiled from it, and a manifest of them."""

from scorecardc.bundle.compiling import bundle_options, compile_artefacts, compile_bundle, staged_bundle
from scorecardc.bundle.inspection import Inspection, check_bundle, check_file, inspect_bundle
from scorecardc.bundle.manifest import (
    CARD,
    MANIFEST,
    RECORD,
    REPORT,
    SPEC,
    WORKBOOK,
    Manifest,
    file_hash,
    read_manifest,
    relist_document,
)
from scorecardc.bundle.staging import Stage, staging

__all__ = [
    "CARD",
    "MANIFEST",
    "RECORD",
    "REPORT",
    "SPEC",
    "WORKBOOK",
    "Inspection",
    "Manifest",
    "Stage",
    "bundle_options",
    "check_bundle",
    "check_file",
    "compile_artefacts",
    "compile_bundle",
    "file_hash",
    "inspect_bundle",
    "read_manifest",
    "relist_document",
    "staged_bundle",
    "staging",
]
