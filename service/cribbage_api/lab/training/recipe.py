"""The order in which the tables are made."""

from collections.abc import Callable

from cribbage_api.analysis.book import enter_discards, enter_pegging, enter_rules
from cribbage_api.kernels.book import Book
from cribbage_api.kernels.records import blank
from cribbage_api.lab.training.chances import tabulate_chances
from cribbage_api.lab.training.discards import refit_discards, start_discards
from cribbage_api.lab.training.lookups import tabulate_rules
from cribbage_api.lab.training.pegging import PolicyTrainer, tally_keeps
from cribbage_api.lab.training.workshop import Workshop
from cribbage_api.tables.store import Table

ROUNDS = 80

_REFIT_AFTER = (3, 6, 12, 24)  # rounds; keeps and pegging each depend on the other
_DISCARD_DEALS = 1_000_000
_DEALS_A_KEEP = 30_000
_WHOLE_DEALS = 4_000_000


def train(seed: int, rounds: int, threads: int, report: Callable[[str], None]) -> dict[str, Table]:
    shop, book = Workshop(seed, threads), blank(Book)

    report("Tabulating the rules")
    rules = tabulate_rules()
    enter_rules(book, rules)

    def refit() -> Table:
        report("Fitting the discards")
        table = refit_discards(shop, book, _DISCARD_DEALS)
        enter_discards(book, table)
        return table

    start_discards(book)
    refit()
    trainer = PolicyTrainer(shop, book)
    for number in range(1, rounds + 1):
        report(f"Pegging policy, round {number} of {rounds}")
        book.pegging_mean[:] = trainer.play_round()
        if number in _REFIT_AFTER:
            refit()
    policy = trainer.average()
    del trainer

    report("Pegging each keep")
    pegging = tally_keeps(shop, book, policy, _DEALS_A_KEEP)
    enter_pegging(book, pegging)
    discards = refit()

    # Not every strong player weighs the pegging as they discard; expect half of them not to.
    book.pegging_mean[:] = 0
    refit()
    discards = {name: (discards[name] + array) / 2 for name, array in refit().items()}
    enter_discards(book, discards)
    enter_pegging(book, pegging)

    report("Working out the chances to win")
    return {
        "rules": rules,
        "discards": discards,
        "policy": {"weights": policy},
        "pegging": pegging,
        "chances": tabulate_chances(shop, book, policy, _WHOLE_DEALS),
    }
