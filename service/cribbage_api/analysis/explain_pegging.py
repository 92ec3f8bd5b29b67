"""Says why the best card is best, from its figures."""

from collections.abc import Sequence

from cribbage_api.analysis.advice import PeggingOption, Reply
from cribbage_api.analysis.words import (
    amount,
    any_of,
    either,
    name,
    rival_of,
    the_score,
    two_chances,
)
from cribbage_api.rules.cards import PIPS, RANKS
from cribbage_api.rules.count import PAIR_NAMES, in_words
from cribbage_api.rules.pegging import LIMIT, count_of, pegs
from cribbage_api.rules.position import Position

_WORTH_SAYING = 0.1  # points, on average


def explain_go(position: Position) -> str:
    return f"Say go: at {count_of(position.pile)}, each of your cards would pass 31."


def explain_play(
    position: Position, options: Sequence[PeggingOption], for_points: PeggingOption
) -> str:
    best = options[0]
    advice = f"{'Play' if position.pile else 'Lead'} {name(best.card, position.hand)}"
    advice += _what_it_makes(position, best)
    if position.wins_with(best.points):
        return f"{advice}. That wins the game."
    if len(options) == 1:
        return f"{advice}. It is the only card that you can play."
    rival = rival_of(options, for_points)
    if rival is None:
        return f"{advice}. Any card that you can play is as good."

    advice += _trap(position, best)
    other, gap = name(rival.card, position.hand), best.net_mean - rival.net_mean
    odds = two_chances(best, rival, always=rival is for_points)
    if rival is for_points:
        comparison = f"At {the_score(position)} it wins {odds} for {other}"
        comparison += f", which is {amount(gap)} better on points"
        return f"{advice}. {comparison}{_fear(best, rival, ' but')}."
    comparison = f"By the end of the pegging that is {amount(gap)} points better than {other}"
    comparison += _fear(best, rival, ", which")
    return f"{advice}. {comparison}{f'; you win {odds}' if odds else ''}."


def _what_it_makes(position: Position, option: PeggingOption) -> str:
    if not option.points:
        return f", making {option.count}" if position.pile else ""
    ranks = [card.rank for card in (*position.pile, option.card)]
    names = {"fifteen": "fifteen", "thirty_one": str(LIMIT)}
    made = [
        names.get(kind) or (PAIR_NAMES[size] if kind == "pair" else f"a run of {in_words(size)}")
        for kind, size, _ in pegs(ranks, option.count)
    ]
    return f" for {' and '.join(made)}, pegging {option.points}"


def _trap(position: Position, option: PeggingOption) -> str:
    """A scoring reply that I can answer for at least as much, if it does not end the game."""
    their_need = position.target - (position.scores.opponent if position.scores else 0)
    traps = [r for r in option.replies if r.points <= r.answer_points and r.points < their_need]
    trap = max(traps, key=lambda reply: reply.probability * reply.answer_points, default=None)
    if trap is None or trap.answer is None or trap.probability * trap.answer_points < _WORTH_SAYING:
        return ""
    return (
        f": if they take {trap.points} with {any_of(RANKS.index(trap.reply_rank))}, "
        f"{name(trap.answer, position.hand)} pegs {trap.answer_points} back"
    )


def _risk(reply: Reply) -> float:
    return reply.probability * max(reply.points - reply.answer_points, 0)


def _fear(best: PeggingOption, rival: PeggingOption, joint: str) -> str:
    """The replies that make the rival card the riskier one."""
    if sum(map(_risk, rival.replies)) - sum(map(_risk, best.replies)) < _WORTH_SAYING:
        return ""
    points = max(rival.replies, key=_risk).points
    feared = [reply for reply in rival.replies if reply.points == points and _risk(reply)]
    ranks = sorted(RANKS.index(reply.reply_rank) for reply in feared)
    tens = [rank for rank in ranks if PIPS[rank] == 10]
    names = [any_of(rank) for rank in ranks if len(tens) < 3 or rank not in tens]
    chance = sum(reply.probability for reply in feared)
    cards = either(names + ["a ten-card"] * (len(tens) >= 3))
    return f"{joint} gives away {points} to {cards} ({chance:.0%} likely)"
