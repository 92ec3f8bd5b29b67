"""Cards, figures and comparisons as a player would put them."""

from collections.abc import Sequence
from typing import TypeVar

from cribbage_api.analysis.advice import DiscardOption, PeggingOption
from cribbage_api.rules.cards import RANK_NAMES, Card
from cribbage_api.rules.position import Position

Option = TypeVar("Option", DiscardOption, PeggingOption)

_NOTICEABLE = 0.005  # in chance to win


def rival_of(options: Sequence[Option], for_points: Option) -> Option | None:
    """What to hold the first option against: the best on points, or else the next best."""
    if for_points is not options[0]:
        return for_points
    return next((option for option in options if option.rank > 1), None)


def name(card: Card, hand: Sequence[Card]) -> str:
    """By rank alone, unless the hand has another of that rank."""
    alone = sum(held.rank == card.rank for held in hand) == 1
    return f"the {RANK_NAMES[card.rank] if alone else card.spoken}"


def name_two(cards: Sequence[Card], hand: Sequence[Card]) -> str:
    first, second = cards
    if first.rank == second.rank and sum(held.rank == first.rank for held in hand) == 2:
        return f"both {RANK_NAMES[first.rank]}s"
    return f"{name(first, hand)} and {name(second, hand)}"


def any_of(rank: int) -> str:
    return f"{'an' if RANK_NAMES[rank] in ('ace', '8') else 'a'} {RANK_NAMES[rank]}"


def amount(points: float) -> str:
    size = abs(points)
    return f"{size:.1f}" if size >= 0.95 else f"{size:.2f}" if size >= 0.005 else "under 0.01"


def two_chances(best: Option, rival: Option, *, always: bool) -> str:
    """Empty without scores, or where the gap is too small to be worth a player's attention."""
    close = rival.loss < _NOTICEABLE
    if best.win_probability is None or rival.win_probability is None or (close and not always):
        return ""
    decimals = 2 if close else 1
    return f"{best.win_probability:.{decimals}%} against {rival.win_probability:.{decimals}%}"


def the_score(position: Position) -> str:
    assert position.scores is not None
    return f"{position.scores.me}–{position.scores.opponent}"


def either(names: Sequence[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} or {last}" if first else last
