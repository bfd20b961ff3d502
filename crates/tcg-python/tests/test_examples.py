"""The two examples, and observations of the official simulator, under Kaggle's own loader."""

import runpy
from pathlib import Path

import pytest
import torch
from kaggle_environments import make

import tcg

EXAMPLES = Path(__file__).parents[3] / "examples" / "python"


def rewards_against_random(agent):
    tracker, player = tcg.Tracker("lucario"), tcg.Player("random")
    env = make("cabt", debug=True)
    env.run([agent, lambda observation: tracker.answer(observation, player.choose)])
    assert [seat.status for seat in env.state] == ["DONE", "DONE"]
    return [seat.reward for seat in env.state]


def test_the_kaggle_bot_wins_a_match():
    ours, theirs = rewards_against_random(str(EXAMPLES / "kaggle_bot.py"))
    assert ours > theirs


def test_one_observation_gives_the_board_and_the_menu_that_a_tracker_has():
    tracker, player, menus = tcg.Tracker("dragapult"), tcg.Player("scripted"), []

    def agent(observation):
        def choose(game):
            if game.view().purpose == "Main":
                menus.append((observation, game))
            return player.choose(game)

        return tracker.answer(observation, choose)

    rewards_against_random(agent)
    agreeing = 0
    for observation, tracked in menus:
        game, current = tcg.Game.from_observation(observation, "dragapult"), observation["current"]
        hand = current["players"][current["yourIndex"]]["hand"]
        found = game.view(tracked.seat).mine.hand
        assert [card.id for card in found] == sorted(card["id"] for card in hand)
        agreeing += game.options == tracked.options
    # One observation does not show which Abilities were used.
    assert agreeing > len(menus) / 3 > 3
    with pytest.raises(KeyError):
        tcg.Tracker("dragapult").answer(menus[0][0], lambda game: {}[0])


def test_the_training_loop_learns_to_beat_random_play():
    example = runpy.run_path(str(EXAMPLES / "train_torch.py"))
    torch.manual_seed(0)
    torch.set_num_threads(1)
    assert example["measure"](example["train"](60)).low > 0.55
