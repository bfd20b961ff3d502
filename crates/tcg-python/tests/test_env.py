"""The batched environment."""

import numpy as np
import pytest

import tcg


def play(env, steps, seed=0):
    """Each step of random play: the observation before it, and its results."""
    rng = np.random.default_rng(0)
    observation, _ = env.reset(seed=seed)
    for _step in range(steps):
        actions = rng.integers(observation["option_mask"].sum(1))
        after, rewards, ended, abandoned, _ = env.step(actions)
        yield observation, rewards, ended, abandoned
        observation = after


def test_the_seed_alone_decides_the_games():
    def run(threads, seed):
        env = tcg.VectorEnv(37, ["dragapult", "lucario"], threads=threads)
        return [it[0]["option_numbers"].tobytes() for it in play(env, 150, seed)]

    assert run(1, 4) == run(3, 4) != run(1, 5)


def test_arrays_follow_the_schema_and_pad_with_zeros():
    schema = tcg.schema()
    *_, (arrays, *_) = play(tcg.VectorEnv(20, "dragapult"), 40)
    for rows in ("token", "option"):
        mask, layout = arrays[f"{rows}_mask"], schema[f"{rows}s"]
        assert arrays[f"{rows}_numbers"].shape == (*mask.shape, len(layout["numbers"]))
        assert mask[:, :2].all() and mask[:, -1].any() and not mask.all()
        for part in ("kinds", "numbers", "items", "copies"):
            assert not arrays[f"{rows}_{part}"][~mask].any()
    assert (arrays["option_pointers"].max((1, 2)) < arrays["token_mask"].sum(1)).all()


def test_a_position_holds_the_hand_that_its_view_shows():
    game, schema = tcg.Game("dragapult", seed=2), tcg.schema()
    while game.view().turn < 3:
        game.apply(game.option_count - 1)
    arrays = {name: array[0] for name, array in game.encode().items()}
    kinds = [schema["tokens"]["kinds"][kind]["name"] for kind in arrays["token_kinds"]]
    row = kinds.index("Hand")
    items = np.repeat(arrays["token_items"][row], arrays["token_copies"][row])
    names = [schema["items"]["names"][item] for item in items]
    assert names == [f"card {card.id}" for card in game.view().mine.hand] != []


def test_rewards_are_the_callers_and_come_only_with_an_end():
    steps = list(play(tcg.VectorEnv(16, "lucario", opponent="scripted"), 200))
    rewards, ended = (np.concatenate([step[at] for step in steps]) for at in (1, 2))
    assert ended.sum() > 20 and not rewards[~ended].any() and rewards[ended].mean() < -0.7
    assert {seat for step in steps for seat in step[0]["seat"]} == {0, 1}


def test_with_both_seats_the_reward_is_that_of_the_seat_that_acted():
    # Seats that only ever pass lose when the other seat's turn ends with their deck empty.
    env = tcg.VectorEnv(8, "lucario")
    observation, _ = env.reset()
    results = []
    for _step in range(250):
        observation, rewards, ended, _, _ = env.step(observation["option_mask"].sum(1) - 1)
        results.extend(rewards[ended])
    assert len(results) >= 8 and set(results) == {1.0}


def test_a_bad_step_changes_no_game():
    env, twin = (tcg.VectorEnv(2, "lucario") for _ in range(2))
    with pytest.raises(ValueError, match="reset"):
        env.step([0, 0])
    env.reset(), twin.reset()
    for actions, error in [
        ([0, 99], IndexError),
        ([0, -1], IndexError),
        ([0], ValueError),
        ([[0, 0]], ValueError),
        ([0.5, 0], TypeError),
    ]:
        with pytest.raises(error):
            env.step(actions)
    ours, theirs = (it.step(np.zeros(2, np.uint8))[0] for it in (env, twin))
    assert all(np.array_equal(ours[name], theirs[name]) for name in ours)
    env.close()
    with pytest.raises(ValueError, match="closed"):
        env.step([0, 0])


@pytest.mark.parametrize(
    "arguments", [(0, "lucario"), (10**9, "lucario"), (1, []), (1, "lucario", [])]
)
def test_a_senseless_environment_is_refused(arguments):
    with pytest.raises(ValueError):
        tcg.VectorEnv(*arguments)
