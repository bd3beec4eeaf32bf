"""Runs queries on GoogleSQL's reference evaluator, in the environment that has its WebAssembly build."""

import json
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path
from unittest import mock

from wasmtime import Module, WasmtimeError
from zetasql.core.exceptions import ServerError
from zetasql.core.wasm_client import WasmClient
from zetasql.wasi import get_wasm_path
from zetasql.wasi._pb2.zetasql.local_service import local_service_pb2 as service
from zetasql.wasi._pb2.zetasql.public import options_pb2 as options
from zetasql.wasi._pb2.zetasql.public import type_pb2 as types

COMPILED = Path(sys.prefix, "zetasql.compiled")
KINDS = {
    "number": (types.TYPE_DOUBLE, "double_value"),
    "text": (types.TYPE_STRING, "string_value"),
    "boolean": (types.TYPE_BOOL, "bool_value"),
    "integer": (types.TYPE_INT64, "int64_value"),
    "date": (types.TYPE_DATE, "date_value"),
    "decimal": (types.TYPE_NUMERIC, "numeric_value"),
}
# Only what BigQuery documents, so that nothing passes by a feature that it lacks.
FEATURES = (
    "ANALYTIC_FUNCTIONS",
    "ANNOTATION_FRAMEWORK",
    "COLLATION_SUPPORT",
    "NUMERIC_TYPE",
    "SELECT_STAR_EXCEPT_REPLACE",
    "WITH_ON_SUBQUERY",
)


def compiled(engine, path):
    """Compiling takes over a minute, so the result is kept."""
    try:
        return Module.deserialize_file(engine, str(COMPILED))
    except WasmtimeError:
        module = Module(engine, Path(path).read_bytes())
        COMPILED.write_bytes(module.serialize())
        return module


def feature(name):
    known = options.LanguageFeature.items()
    return next(number for spelt, number in known if spelt.endswith(f"_{name}"))


def add_table(request, name, columns):
    table = request.simple_catalog.table.add(name=name)
    for column, (kind, _) in columns.items():
        table.column.add(name=column).type.type_kind = KINDS[kind][0]
    data = request.table_content[name].table_data
    data.SetInParent()
    for values in zip(*(values for _, values in columns.values()), strict=True):
        row = data.row.add()
        for (kind, _), value in zip(columns.values(), values, strict=True):
            cell = row.cell.add()
            if kind == "decimal" and value is not None:
                value = int(Decimal(value).scaleb(9)).to_bytes(16, "little", signed=True)
            if kind == "date" and value is not None:
                value = (date.fromisoformat(value) - date(1970, 1, 1)).days
            if value is not None:
                setattr(cell, KINDS[kind][1], value)


def answer(client, sql, tables):
    request = service.EvaluateQueryRequest(sql=sql)
    language = request.options.language_options
    language.product_mode = options.PRODUCT_EXTERNAL
    language.enabled_language_features.extend(map(feature, FEATURES))
    request.simple_catalog.name = "tests"
    request.simple_catalog.builtin_function_options.language_options.CopyFrom(language)
    for name, columns in tables.items():
        add_table(request, name, columns)
    result = client.call_grpc_func("ZetaSqlLocalService_EvaluateQuery", request, service.EvaluateQueryResponse)
    return {
        "names": [column.name for column in result.prepared.columns],
        "rows": [list(map(held, row.cell)) for row in result.content.table_data.row],
    }


def held(cell):
    field = cell.WhichOneof("value")
    return getattr(cell, field) if field else None


with mock.patch.object(Module, "from_file", compiled):
    client = WasmClient(get_wasm_path())
for line in sys.stdin:
    try:
        print(json.dumps(answer(client, **json.loads(line))), flush=True)
    except ServerError as error:
        print(json.dumps({"error": str(error)}), flush=True)
