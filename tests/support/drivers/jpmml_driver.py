"""Scores rows on JPMML-Evaluator. It is under the AGPL, so it has an environment of its own, which runs this file."""

import json
import sys

import jpype
from jpmml_evaluator import JavaError, make_evaluator


def outputs(evaluator, row, errors_as_text):
    try:
        return evaluator.evaluate(row, nan_as_missing=False)
    except JavaError as error:
        # This is how it says that a row has no score. Any other error is a fault in the file.
        if str(error.className).endswith(".UndefinedResultException"):
            return None
        if errors_as_text:
            return f"{error.className}: {error}"
        raise


def answer(pmml, rows, errors_as_text=False):
    evaluator = make_evaluator(pmml.encode(), backend="jpype", locatable=True).verify()
    return [outputs(evaluator, row, errors_as_text) for row in rows]


for line in sys.stdin:
    try:
        print(json.dumps(answer(**json.loads(line))), flush=True)
    except (JavaError, jpype.JException) as error:
        print(json.dumps({"error": str(error)}), flush=True)
