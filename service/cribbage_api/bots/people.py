"""Easy and medium: players who reason as people do, and so make their mistakes.

Neither searches or plays the board. Both waver only between choices that look close to them.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from math import exp

from cribbage_api.analysis.book import appeal_on, pegs_on
from cribbage_api.analysis.core import look_up_discards
from cribbage_api.kernels.keep import CRIB, HAND, SURE
from cribbage_api.rules.cards import Card, in_order
from cribbage_api.rules.position import Position


def _waver(
    position: Position, values: Iterable[float], doubt: float
) -> dict[tuple[Card, ...], float]:
    """A discard that looks `doubt` points worse is chosen 1/e as often."""
    discards = combinations(in_order(position.hand), 2)
    return {discard: exp(value / doubt) for discard, value in zip(discards, values, strict=True)}


class Beginner:
    """Keeps the points in sight, whoever has the crib, and grabs pegs without fear of a reply."""

    def discards(self, position: Position) -> dict[tuple[Card, ...], float]:
        return _waver(position, [row[SURE] for row in look_up_discards(position)], doubt=0.4)

    def ranks(self, position: Position) -> dict[int, float]:
        pegs = pegs_on([card.rank for card in position.pile])
        cards = in_order(position.legal)
        # The one thing that every beginner has been told: never lead a five.
        cards = tuple([card for card in cards if position.pile or card.pips != 5])
        # Low cards go first, which leaves none for the go.
        return {card.rank: exp(2 * pegs[card.rank] - 0.3 * card.pips) for card in cards}


class Regular:
    """Weighs the cut and the crib, minds the next reply, and plays from a pair; sees no trap."""

    def discards(self, position: Position) -> dict[tuple[Card, ...], float]:
        rows = look_up_discards(position)
        return _waver(position, [row[HAND] + row[CRIB] for row in rows], doubt=0.05)

    def ranks(self, position: Position) -> dict[int, float]:
        appeal = appeal_on([card.rank for card in position.pile])
        held = Counter(card.rank for card in position.hand)
        return {
            card.rank: appeal[card.rank] ** 4 * exp(0.3 * card.pips + 4 * (held[card.rank] > 1))
            for card in in_order(position.legal)
        }
