"""A dbt model, which reads another model, or a source if the table has a schema."""

from scorecardc.errors import ScorecardError, option
from scorecardc.targets.sql.literals import table_parts
from scorecardc.targets.sql.statement import Statement
from scorecardc.targets.sql.trees import verbatim, word

# Left to its default, dbt would drop an output that the table does not have yet.
_INCREMENTAL = "{{ config(materialized='incremental', on_schema_change='fail') }}"


def dbt_model(statement: Statement, key: str | None) -> str:
    """With a `key`, each run scores the rows whose key is not there yet, however late they come."""
    names = [part for part, _ in table_parts(statement.table)]
    if len(names) > 2:
        raise ScorecardError(f"For dbt, {option('table')} is a model, or a source and its table, such as risk.loans.")
    relation = f"{{{{ {'source' if len(names) == 2 else 'ref'}({', '.join(map(ascii, names))}) }}}}"
    if not key:
        return statement.file(statement.tree(word(relation)), for_jinja=True)
    column = statement.sql.printed(statement.sql.name(key), for_jinja=True)
    is_new = f"NOT EXISTS (SELECT 1 FROM {{{{ this }}}} done WHERE done.{column} = arrived.{column})"
    if not statement.dialect.correlates:
        is_new = f"{column} NOT IN (SELECT {column} FROM {{{{ this }}}})"
    only_new = f"{{% if is_incremental() %}} WHERE {is_new} {{% endif %}}"
    new_rows = f"(\n    SELECT * FROM {relation} arrived\n    {only_new}\n  ) unscored"
    return statement.file(statement.tree(verbatim(new_rows)), opening=_INCREMENTAL, for_jinja=True)
