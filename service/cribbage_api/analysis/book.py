"""Opens the tables as the kernels read them: once, before the workers fork and share them."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from cribbage_api.kernels.book import HOME, PEGS, SHOWS, Book
from cribbage_api.kernels.crib import WAYS_TO_THROW
from cribbage_api.kernels.hands import EMPTY, RANKS, WITH
from cribbage_api.kernels.records import Array, blank
from cribbage_api.tables import store
from cribbage_api.tables.store import Table

# An ordinary player takes the points on offer, less those that the reply may take back.
_HELD = 0.2  # roughly the chance that the other player holds a given rank
_DOUBT = 0.3  # in points: a card this much worse is laid 1/e as often


def enter_piles(book: Book, after: Array, pegs: Array) -> None:
    piles = len(after)
    book.pile_after[:] = -1
    book.pile_after[:piles, :RANKS] = after
    book.pegs[:piles, :RANKS] = pegs
    # Fewer cards are left to make three or four of a kind, which peg 6 and 12.
    risk = _HELD * np.minimum(pegs, 2 + pegs / 3).sum(axis=1)
    book.appeal[:piles, :RANKS] = np.exp((pegs - risk[after]) / _DOUBT) * (after >= 0)


def enter_rules(book: Book, table: Table) -> None:
    enter_piles(book, table["pile_after"], table["pegs"])
    book.show[:] = table["show"]
    book.last_cards[: len(table["last_cards"])] = table["last_cards"]


def enter_discards(book: Book, table: Table) -> None:
    for name, array in table.items():
        getattr(book, name)[:] = array
    # A crib of two usual throws, for a position that does not say what I threw.
    a, b, c, d = np.ix_(*[range(RANKS)] * 4)
    cribs = book.show[WITH[WITH[WITH[WITH[EMPTY, a], b], c], d]]
    pone, dealer = (book.throws * WAYS_TO_THROW).sum(axis=3)
    for starter in range(RANKS):
        weights = np.multiply.outer(pone, dealer).ravel()
        book.any_crib[starter] = np.bincount(cribs[..., starter].ravel(), weights, SHOWS)


def enter_pegging(book: Book, table: Table) -> None:
    deals = table["totals"].sum(axis=(2, 3), keepdims=True)
    book.pegging_mean[:] = table["mean"]
    book.pegged[:] = table["totals"] / deals
    book.pegged_first[:] = table["race"].cumsum(axis=3) / deals
    book.pegged_first[:, :, PEGS - 1] = 0  # the last row stands for a need that is out of reach


def enter_chances(book: Book, table: Table) -> None:
    dealer_wins = table["dealer_wins"]  # by the dealer's score and the other's, before a deal
    pone, dealer = book.after_deal
    pone[:HOME, :HOME] = dealer_wins  # the non-dealer deals next
    dealer[:HOME, :HOME] = 1 - dealer_wins.T
    pone[HOME:, :] = 1  # the non-dealer counts first
    dealer[HOME:, :HOME] = 1


@cache
def the_book() -> Book:
    book = blank(Book)
    enter_rules(book, store.read("rules"))
    enter_discards(book, store.read("discards"))
    enter_pegging(book, store.read("pegging"))
    enter_chances(book, store.read("chances"))
    return book


@cache
def the_policy() -> Array:
    return store.read("policy")["weights"]


@cache
def _pile_tables() -> tuple[Array, Array, Array]:
    book = the_book()  # reading a record's field from Python is slow
    return book.pile_after, book.pegs, book.appeal


def _pile(ranks: Iterable[int]) -> int:
    pile, after = 0, _pile_tables()[0]
    for rank in ranks:
        pile = after.item(pile, rank)
    return pile


def pegs_on(ranks: Iterable[int]) -> list[int]:
    """What each rank would peg on a pile; 0 if it does not fit."""
    return list(_pile_tables()[1][_pile(ranks)].tolist())


def appeal_on(ranks: Iterable[int]) -> list[float]:
    """How much an ordinary player likes to lay each rank on a pile."""
    return list(_pile_tables()[2][_pile(ranks)].tolist())
