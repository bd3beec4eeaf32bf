import pytest

from scorecardc.card import card_from_dict, feature_names_for, revise
from scorecardc.errors import CardError
from tests.support.cards import golden_card

EXAMPLE = golden_card("example")
AGE, PHONE = {"name": "age", "type": "number"}, {"name": "has_phone", "type": "boolean"}


def fingerprint(*inputs):
    return revise(EXAMPLE, inputs=inputs).fingerprint


def test_inputs_that_say_nothing_leave_the_fingerprint_of_format_1():
    assert fingerprint(AGE | {"column": "age"}, PHONE | {"true_values": ["TRUE", "1"]}) == EXAMPLE.fingerprint


def test_each_way_of_reading_has_a_fingerprint_of_its_own():
    ways = [{}, {"column": "years"}, {"missing": [-1]}, {"missing": ["NA"]}, {"missing": ["na"]}, {"percent": "number"}]
    spellings = [{"true_values": ["Y"]}, {"false_values": ["Y"]}]
    assert len({*(fingerprint(AGE | way) for way in ways), *(fingerprint(PHONE | way) for way in spellings)}) == 8


def test_order_and_case_that_change_no_reading_leave_the_fingerprint():
    one = fingerprint(AGE | {"missing": [-1, "NA"]}, PHONE | {"true_values": ["Y"]})
    assert one == fingerprint(PHONE | {"true_values": ["y"]}, AGE | {"missing": ["NA", -1.0, -1]})


def test_a_card_with_inputs_is_saved_whole():
    card = golden_card("inputs")
    assert card_from_dict(card.to_dict()) == card
    assert '{"name": "bureau", "type": "number", "column": "score"}' in card.to_json()


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([AGE | {"name": "Age_"}], "no feature uses the input 'Age_'. Did you mean 'age'"),
        ([AGE | {"type": "text"}], "is text, and its feature number"),
        ([AGE, AGE], "Keep one"),
        ([AGE | {"column": "Housing"}], "a column of its own"),
        ([AGE | {"missing": ["-999"]}], "without quotes"),
        ([AGE | {"missing": [" NA"]}], "can never match"),
        ([AGE | {"missing": [None]}], "List numbers and text"),
        ([AGE | {"missing": list(range(201))}], "over the limit of 200"),
        ([AGE | {"true_values": ["Y"]}], "are for booleans"),
        ([PHONE | {"percent": "number"}], "is for numbers"),
        ([PHONE | {"true_values": ["Y"], "false_values": ["y"]}], "two meanings"),
        ([PHONE | {"missing": [0]}], "two meanings"),
    ],
)
def test_an_input_that_would_mislead_is_refused(inputs, message):
    with pytest.raises(CardError, match=message):
        revise(EXAMPLE, inputs=inputs)


def test_inputs_need_format_2():
    with pytest.raises(CardError, match='Set "format" to 2'):
        revise(EXAMPLE, inputs=[AGE], format=1)


def test_columns_that_an_output_could_be_called_get_other_names():
    columns = ["income", "income_flag", "Score", "score_input", "score_input_bin", "reason_2", "age_flag"]
    names = feature_names_for(columns)
    assert [name for column, name in names.items() if name == column] == ["income", "score_input", "age_flag"]
    bins = [{"interval": "(-inf, inf)", "points": 1}]
    inputs = [{"name": name, "type": "number", "column": column} for column, name in names.items()]
    features = [{"name": name, "type": "number", "bins": bins} for name in names.values()]
    assert revise(EXAMPLE, inputs=inputs, features=features).columns == columns
