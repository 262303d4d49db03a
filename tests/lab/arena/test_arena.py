import json
import shlex
import sys
from pathlib import Path

import psutil
import pytest
import typer
from typer.testing import CliRunner

from spades_ai import easy
from spades_cli.commands.arena import arena
from spades_lab.arena.match import Match, play_rotation
from spades_lab.arena.match_statistics import wilson_interval
from spades_lab.arena.players import BuiltInBot
from spades_rules import Rules

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[3] / "examples" / "arena_bot.py"


def run(*arguments):
    app = typer.Typer()
    app.command()(arena)
    return CliRunner().invoke(app, ["--jobs", "1", *arguments])


def report(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def error_line(*arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def python(*arguments):
    return "exec:" + shlex.join([sys.executable, *map(str, arguments)])


@pytest.mark.parametrize(("game", "share"), [("pairs", 0.5), ("solo", 0.25)])
def test_duplicate_deals_give_equal_players_exactly_equal_results(game, share):
    result = report("standard", "standard", "--game", game, "--games", "8", "--target", "100")
    assert result["win_rate"] == share
    assert result["a"]["points_per_hand"] == result["b"]["points_per_hand"]


def test_a_level_that_meets_itself_plays_each_run_of_deals_once_for_the_same_counts():
    bot, rules = BuiltInBot(easy.decide), Rules.of("pairs", target=100)
    once, twice = (
        play_rotation(Match(rules, "easy", b, games=2, seed=1), 0, bot, bot)
        for b in ("easy", "standard")
    )
    assert 2 * (once.a.decisions + once.b.decisions) == twice.a.decisions + twice.b.decisions
    assert (once.a.games, once.a.points) == (twice.a.games, twice.a.points)


@pytest.mark.parametrize("written", ["Kitchen table", '{"bag_rule": "free", "target": 900}'])
def test_rules_are_a_preset_or_json_and_other_options_override_them(written):
    rules = report("easy", "standard", "--games", "2", "--rules", written, "--target", "100")[
        "rules"
    ]
    assert (rules["bag_rule"], rules["target"]) == ("free", 100)


def test_games_are_rounded_up_to_whole_rotations():
    assert report("easy", "easy", "--game", "solo", "--games", "5", "--target", "100")["games"] == 8


def test_each_level_beats_the_one_below():
    assert report("standard", "easy", "--games", "20")["interval"][0] > 0.5
    assert report("advanced", "standard", "--games", "40")["interval"][0] > 0.5
    assert report("expert", "advanced", "--games", "40", "--effort", "0.05")["interval"][0] > 0.5


def test_a_partner_plays_opposite_a_and_is_not_timed_as_a():
    asked = {"a": set(), "b": set(), "partner": set()}

    def bot(name):
        def decide(view, seed):
            asked[name].add(view.seat)
            return easy.decide(view, seed)

        return BuiltInBot(decide)

    match = Match(Rules.of("pairs", hand_limit=1), "easy", "easy", 2, seed=1, partner="standard")
    rotation = play_rotation(match, 0, *map(bot, asked))
    assert asked == {"a": {0, 1}, "b": {0, 1, 2, 3}, "partner": {2, 3}}
    assert rotation.a.games == 2
    assert rotation.a.decisions < 0.7 * rotation.b.decisions


def test_the_sparring_styles_bid_as_they_are_named():
    over, under, hunter = (
        report(name, "standard", "--games", "10", "--jobs", "1")
        for name in ("overbidder", "underbidder", "nil-hunter")
    )
    assert over["a"]["contracts_made"] < over["b"]["contracts_made"] - 0.2
    assert under["a"]["bags_per_hand"] > under["b"]["bags_per_hand"] + 0.3
    assert hunter["a"]["nils"] > 1.5 * hunter["b"]["nils"]


def test_the_seed_decides_the_result_and_the_number_of_processes_does_not():
    def points(*options):
        return report("standard", "easy", "--games", "6", *options)["a"]["points_per_hand"]

    assert points("--seed", "1") == points("--seed", "1", "--jobs", "2") != points("--seed", "2")


def test_the_report_for_people_gives_the_win_rate_with_its_interval():
    printed = run("standard", "standard", "--games", "2").stdout
    assert "A won 50.0% of 2 games (95% interval 9.4% to 90.5%)." in printed
    assert "Contracts made" in printed


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == (0.2553, 0.3662)
    assert wilson_interval(0, 20) == (0.0, 0.1611)


@pytest.mark.parametrize(
    "table",
    ["--mode jokers --blind-nil", "--mode suicide", "--mode whiz", "--game cutthroat --players 2"],
)
def test_the_example_program_plays_whole_games(table):
    result = report(python(EXAMPLE), "standard", "--games", "2", "--target", "100", *table.split())
    assert result["games"] == 2
    assert result["a"]["contracts"] > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("genius easy", "'genius' is no player. Choose easy, standard, advanced, expert, over"),
        ("easy easy --partner genius", "'genius' is no player."),
        ("easy easy --game solo --partner easy", "Only in Pairs does A have a partner."),
        ("easy exec:", "exec: needs a command"),
        ("easy exec:'", "Can't read the command"),
        ("easy exec:no-such-bot", "'no-such-bot' is not a program that can be run."),
        ("easy easy --game solo --mode whiz", "Solo is played in standard or jokers mode"),
        ("easy easy --rules bridge", "--rules takes one of classic, joker_joker_deuce"),
        ('easy easy --rules {"bored":true}', "'bored' is no rule."),
        ("easy easy --games 0", "at least one game"),
        ("easy easy --jobs 0", "at least one job"),
        ("easy easy --effort 2", "from 0 to 1"),
        ("easy easy --timeout 0", "The timeout must be above 0"),
    ],
)
def test_bad_arguments_get_one_line(arguments, message):
    assert message in error_line(*arguments.split())


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("input(); 1 / 0", "exited with status 1 before answering: ZeroDivisionError"),
        ("input(); print('AS')", "answered 'AS', but the legal actions were nil 1 2"),
        ("input(); print('hello')", "answered 'hello', but"),
        ("input(); print('x' * 100_000)", "answered 'xxx"),
    ],
)
def test_a_faulty_program_gets_one_line(program, message):
    assert message in error_line(python("-c", program), "easy")


def test_a_fault_in_another_process_gets_the_same_line():
    assert "exited with status 3" in error_line(python("-c", "exit(3)"), "easy", "--jobs", "2")


def test_a_program_that_hangs_is_ended():
    program = "import signal; signal.pause()"
    assert "gave no answer in 0.1 s" in error_line(
        python("-c", program), "easy", "--timeout", "0.1"
    )
    assert not [child for child in psutil.Process().children() if program in child.cmdline()]
