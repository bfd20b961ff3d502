"""Games, decks and players."""

import copy
import doctest
import pickle
import random

import numpy as np
import pytest

import tcg


def walk(game, seed=0):
    """Each decision of a random game."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.apply(rng.randrange(game.option_count))


def course(game):
    return [tuple(it.options) for it in walk(game)], game.winner


def same(left, right):
    return left.keys() == right.keys() and all(np.array_equal(left[k], right[k]) for k in left)


def midgame():
    games = walk(tcg.Game("dragapult", "lucario", seed=3))
    return next(it for it in games if it.view().turn >= 4 and it.view().purpose == "Main")


def test_the_front_page_runs():
    assert doctest.testmod(tcg) == (0, 4)


def test_a_seed_decides_a_game_and_a_copy_goes_its_own_way():
    game = tcg.Game("dragapult", "lucario", seed=1)
    copies = [game.copy(), copy.copy(game), copy.deepcopy(game)]
    played = course(game)
    assert game.is_over and game.seat is None and game.options == []
    assert all(course(it) == played for it in copies)
    assert course(tcg.Game("dragapult", "lucario", seed=2)) != played


def test_an_option_does_what_it_says():
    for game in walk(tcg.Game("lucario", seed=5)):
        for option in game.options:
            if option.kind == "Attach" and option.card.kind == "BasicEnergy":
                (seat, place), after = option.spot, game.copy()
                after.apply(option)
                side = after.view(seat).mine
                assert option.card in [side.active, *side.bench][place].energy
                assert side.hand_count == game.view().mine.hand_count - 1
                return
    pytest.fail("no Energy could be attached")


def test_a_redeal_changes_only_what_the_mover_cannot_see():
    game = midgame()
    deals = [game.redeal(seed) for seed in range(5)]
    assert all(same(it.encode(), game.encode()) and it.options == game.options for it in deals)
    assert len({tuple(it.view(1 - game.seat).mine.hand) for it in deals}) > 1
    assert len(game.view().theirs.hand) < game.view().theirs.hand_count


def test_a_deck_survives_each_of_its_forms(tmp_path):
    deck = tcg.Deck("dragapult")
    (tmp_path / "mine.txt").write_text(str(deck), encoding="utf-8-sig", newline="\r\n")
    assert deck == tcg.Deck(tmp_path / "mine.txt") == tcg.Deck.parse(str(deck))
    assert deck == tcg.Deck.from_ids(deck.ids) == pickle.loads(pickle.dumps(deck))
    assert deck == tcg.builtin_decks()["dragapult"] != tcg.Deck("lucario")
    (dreepy,) = tcg.Card.find("Dreepy TWM 128")
    assert (deck.cards.count(dreepy), dreepy.hp, dreepy.kind) == (4, 70, "Pokemon")
    assert pickle.loads(pickle.dumps(dreepy)) == tcg.Card(119)


def test_what_was_assumed_in_a_list_is_a_warning():
    deck = tcg.Deck("lucario")
    with pytest.warns(UserWarning, match="not a known printing"):
        assert tcg.Deck.parse(str(deck).replace("MEG 77", "MEG 77\0")) == deck


def test_a_player_judges_and_searches():
    game, player = midgame(), tcg.Player()
    glance, search = player.judge(game), player.search(game, 50)
    assert glance.best == player.choose(game) == np.argmax(glance.shares)
    for judgement in (glance, search):
        assert sum(judgement.shares) == pytest.approx(1) and abs(judgement.value) <= 1
        assert len(judgement.shares) == game.option_count
    assert search.values[search.best] is not None
    # It sees nothing hidden, so another deal changes nothing.
    assert player.judge(game.redeal(1)).shares == glance.shares


def test_the_provers_moves_win():
    player, proofs = tcg.Player("scripted"), 0
    for seed in range(5):
        game, prover = tcg.Game("lucario", seed=seed), None
        while not game.is_over:
            winning = tcg.winning_move(game)
            if winning is not None and prover is None:
                prover, proofs = game.seat, proofs + 1
            game.apply(player.choose(game) if winning is None else winning)
        assert prover in (None, game.winner)
    assert proofs > 0


def test_a_function_plays_in_an_arena_as_the_player_that_it_calls():
    player = tcg.Player("scripted")
    called, direct = (tcg.arena(it, player, "lucario", games=20) for it in (player.choose, player))
    assert repr(called) == repr(direct) and called.wins + called.losses + called.draws == 20
    assert tcg.arena(lambda game: game.options[-1], player, "lucario", games=20).high < 0.5


def test_a_functions_exception_ends_the_arena():
    with pytest.raises(ZeroDivisionError):
        tcg.arena(lambda game: 1 // 0, "random", "lucario", games=10_000_000)


def finished():
    game = tcg.Game("lucario")
    course(game)
    return game


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: tcg.Deck("nowhere.txt"), FileNotFoundError, "neither a file nor a built-in"),
        (lambda: tcg.Deck.parse("4 Dreepy TWM 128"), ValueError, "60"),
        (lambda: tcg.Deck.from_ids([119] * 60), ValueError, "Dreepy"),
        (lambda: tcg.Deck.from_ids([-1]), ValueError, "no card has the id -1"),
        (lambda: tcg.Card(0), ValueError, "no card"),
        (lambda: tcg.Game(7), TypeError, "a deck is"),
        (lambda: tcg.Game("lucario", seed=-1), OverflowError, ""),
        (lambda: tcg.Game("lucario").apply(99), IndexError, "no option 99"),
        (lambda: tcg.Game("lucario").apply(-1), IndexError, "no option -1"),
        (lambda: tcg.Game("lucario").apply("0"), TypeError, ""),
        (lambda: tcg.Game("lucario").apply(midgame().options[-1]), ValueError, "not legal"),
        (lambda: tcg.Game("lucario").view(2), ValueError, "seat is 2"),
        (lambda: finished().apply(0), ValueError, "over"),
        (lambda: finished().redeal(0), ValueError, "over"),
        (lambda: tcg.Player().choose(finished()), ValueError, "over"),
        (lambda: tcg.Player("nobody"), ValueError, "no player `nobody`"),
        (lambda: tcg.Player(__file__), ValueError, "not a safetensors file"),
        (lambda: tcg.Player("random").judge(midgame()), ValueError, "no network"),
        (lambda: tcg.Player().search(midgame(), 0), ValueError, "simulations is 0"),
        (lambda: tcg.Player().search(midgame(), seconds=-1), ValueError, "negative"),
        (lambda: tcg.arena("random", "random", "lucario", games=0), ValueError, "games is 0"),
        (lambda: tcg.arena(lambda game: 99, "random", "lucario"), IndexError, "no option 99"),
        (lambda: tcg.Game.from_observation("{", "lucario"), ValueError, ""),
        (lambda: tcg.Game.from_observation({"select": None}, "lucario"), ValueError, "main menu"),
    ],
)
def test_a_bad_argument_raises_an_ordinary_exception(call, error, words):
    with pytest.raises(error, match=words or None):
        call()
