"""Says why the best discard is best, from its figures."""

from collections.abc import Sequence

from cribbage_api.analysis.advice import DiscardOption
from cribbage_api.analysis.words import amount, name_two, rival_of, the_score, two_chances
from cribbage_api.rules.position import Position

_WORTH_SAYING = 0.05  # points
_PEGGING_RANGE = 6  # a player this near the end may well peg out


def explain_discard(
    position: Position, options: Sequence[DiscardOption], for_points: DiscardOption
) -> str:
    best, hand = options[0], position.hand
    advice = (
        f"Throw {name_two(best.discard, hand)}: your hand averages {best.hand_mean:.1f} and "
        f"{'your' if position.dealer else 'their'} crib {best.crib_mean:.1f}."
    )
    rival = rival_of(options, for_points)
    if rival is None:
        return f"{advice} Every other throw is as good."
    other, gap = f"throwing {name_two(rival.discard, hand)}", best.net_mean - rival.net_mean
    odds = two_chances(best, rival, always=rival is for_points)
    if rival is for_points:
        return (
            f"{advice} On points {other} is {amount(gap)} better, but at {the_score(position)} "
            f"{_board_reason(position, best, rival)}, and you win {odds}."
        )
    return (
        f"{advice} That is {amount(gap)} points better than {other}"
        f"{f', and wins {odds}' if odds else ''}{_points_reason(position, best, rival)}."
    )


def _points_reason(position: Position, best: DiscardOption, rival: DiscardOption) -> str:
    crib = best.crib_mean - rival.crib_mean
    # (points gained, what to say of a gain, what to say of a loss)
    parts = [
        (best.hand_mean - rival.hand_mean, "keeps {} more in hand", "keeps {} less in hand"),
        (crib, "puts {} more in your crib", "puts {} less in your crib")
        if position.dealer
        else (-crib, "gives their crib {} less", "gives their crib {} more"),
        (best.pegging_mean - rival.pegging_mean, "pegs {} better", "pegs {} worse"),
    ]
    (gain, gained, _), (loss, _, lost) = max(parts), min(parts)
    though = f", though it {lost.format(amount(loss))}" if loss <= -_WORTH_SAYING else ""
    return f": it {gained.format(amount(gain))}{though}" if gain > 0 else ""


def _board_reason(position: Position, best: DiscardOption, rival: DiscardOption) -> str:
    assert position.scores is not None
    assert best.win_probability is not None
    need = position.target - position.scores.me
    if min(need, position.target - position.scores.opponent) <= _PEGGING_RANGE:
        return "the pegging may well decide the game"
    if not position.dealer and rival.hand_min < need <= best.hand_min:
        return "this hand is sure to count out"
    if not position.dealer and best.crib_mean < rival.crib_mean - _WORTH_SAYING:
        return "it pays to starve their crib"
    if best.win_probability < 0.5 and best.hand_max > rival.hand_max:
        return f"you need a big hand, which this can be (up to {best.hand_max})"
    if best.hand_min > rival.hand_min:
        return f"sure points count for more (at least {best.hand_min} here)"
    if best.hand_mean > rival.hand_mean + _WORTH_SAYING:
        return "points in hand count for more"
    if best.pegging_mean > rival.pegging_mean + _WORTH_SAYING:
        return "the pegging counts for more"
    return "this keep suits the board better"
