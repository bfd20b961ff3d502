"""The Pokémon TCG engine, its players and search, and a batched environment.

>>> import tcg
>>> game, player = tcg.Game("dragapult", "lucario", seed=1), tcg.Player("default")
>>> while not game.is_over:
...     game.apply(player.choose(game))
>>> game.winner in (0, 1)
True
"""

from tcg._native import (
    Card,
    Deck,
    Game,
    Judgement,
    Option,
    Player,
    Pokemon,
    Score,
    Side,
    Tracker,
    VectorEnv,
    View,
    arena,
    builtin_decks,
    schema,
    winning_move,
)

__all__ = [
    "Card",
    "Deck",
    "Game",
    "Judgement",
    "Option",
    "Player",
    "Pokemon",
    "Score",
    "Side",
    "Tracker",
    "VectorEnv",
    "View",
    "arena",
    "builtin_decks",
    "schema",
    "winning_move",
]
