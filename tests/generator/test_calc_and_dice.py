import json

import pytest

from support import rulewright
from support.cases import CALCULATOR_CASES, assert_outputs

CHECK = ["calc", "steel-age", "check", "rank=skilled", "attribute=3", "cm=12"]


def test_calc_shows_the_chance_and_its_working():
    printed = rulewright(*CHECK).stdout
    assert "27.8% (5/18)" in printed
    assert "9 or more on 2d6" in printed
    assert "Rank +1, Attribute +3" in printed


def test_json_gives_the_same_answer():
    assert json.loads(rulewright(*CHECK, "--json").stdout)["outputs"] == {"success": "5/18"}


def test_a_batch_answers_every_line_even_after_a_bad_one():
    bad = ["{", "[]", '{"game": "nope", "calculator": "check"}', '{"dice": "d1!"}', '{"dice": 6}']
    lines = [*bad, '{"dice": "2d20kh1 >= 11"}', *map(json.dumps, CALCULATOR_CASES)]
    result = rulewright("calc", "--batch", input="\r\n".join(lines))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [list(answer) for answer in answers[: len(bad)]] == [["error"]] * len(bad)
    assert answers[len(bad)]["outputs"] == {"success": "3/4"}
    for answer, case in zip(answers[len(bad) + 1 :], CALCULATOR_CASES, strict=True):
        assert_outputs(answer["outputs"], case["outputs"])
    assert result.returncode == 1


def test_dice_gives_the_mean_the_distribution_and_the_reading():
    answer = json.loads(rulewright("dice", "-1 + 2D2", "--json").stdout)
    assert answer["outputs"] == {"mean": "2", "distribution": {"1": "1/4", "2": "1/2", "3": "1/4"}}
    assert "2d2" in answer["reading"]


def test_dice_says_where_explosions_are_cut_off():
    assert "cut off" in rulewright("dice", "1d6!").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["calc", "steel-age", "check", "cm=99"], 1, "from 0 to 40"),
        (["calc", "steel-age", "check", "rank=wizard"], 1, "one of untrained, competency"),
        (["calc", "steel-age", "chek"], 1, "Did you mean 'check'"),
        (["calc", "steelage", "check"], 1, "Did you mean 'steel-age'"),
        (["calc", "steel-age", "check", "cm"], 2, "NAME=VALUE"),
        (["calc"], 2, "GAME"),
        (["dice", "2d6 + * 3"], 1, "\n          ^"),
    ],
)
def test_mistakes_get_a_message_and_an_exit_status(arguments, status, message):
    result = rulewright(*arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr
