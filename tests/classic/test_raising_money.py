"""Mortgages, deals, bankruptcy and the end."""

import pytest

from support.city import all_cash, buildings, give, land
from support.classic import PINK, RED, START, debts, hotels, houses, leave_with


def test_a_mortgage_needs_the_whole_colour_free_of_buildings(classic):
    houses(give(classic, "Ann", *PINK, 5), "Ann", [11], 1)
    assert "sell every building in its colour" in classic.refuses("mortgage Ann 14")
    assert classic.menu("Book a move", "Mortgage", "Ann").options() == ["Reading Railroad"]


def test_lifting_costs_a_tenth_more_rounded_up(classic):
    give(classic, "Ann", 37).book("mortgage Ann 37", "redeem Ann 37")
    assert classic.cash("Ann") == START + 175 - 193


def test_no_street_is_dealt_while_its_colour_has_buildings(classic):
    houses(give(classic, "Ann", *PINK), "Ann", [11], 1)
    assert "has buildings" in classic.refuses("deal Ann Bob 14 for $500")


def test_a_bare_number_in_a_deal_is_a_space(classic):
    give(give(classic, "Ann", 14), "Bob", 21).book("deal Ann Bob 14 for 21 €21")
    assert (classic.place(21)["owner"], classic.cash("Ann")) == ("Ann", START + 21)
    assert "with its sign: $200" in classic.refuses("deal Ann Bob 21 for 200")


@pytest.fixture
def pawned(classic):
    """Ann's Park Place, on which the loan is 175 and the interest 18."""
    return give(classic, "Ann", 37).book("mortgage Ann 37 0")


def test_the_receiver_pays_the_interest_at_once_and_again_on_lifting_later(pawned):
    assert all_cash(pawned.book("deal Ann Bob 37 for")) == [START, START - 18, START]
    assert pawned.book("redeem Bob 37").cash("Bob") == START - 18 - 193


def test_lifted_in_the_same_action_it_costs_only_the_loan(pawned):
    assert pawned.book("deal Ann Bob 37 for", "+ redeem Bob 37").cash("Bob") == START - 18 - 175


def test_another_deed_lifted_in_that_action_costs_as_usual(pawned):
    give(pawned, "Bob", 39).book("mortgage Bob 39 0", "deal Ann Bob 37 for", "+ redeem Bob 39")
    assert pawned.cash("Bob") == START - 18 - 220


def test_both_sides_of_a_deal_pay_their_own_interest(pawned):
    give(pawned, "Bob", 39).book("mortgage Bob 39 0", "deal Ann Bob 37 for 39")
    assert all_cash(pawned) == [START - 20, START - 18, START]
    told = pawned.unit.require("history 1")["history"][0]
    assert "Bob pays $18 interest" in told and "Ann pays $20 interest" in told


def test_a_receiver_who_is_short_owes_it(pawned):
    leave_with(pawned, "Bob", 10).book("deal Ann Bob 37 for $10")
    assert debts(pawned) == [("Bob", "bank", 18)] and pawned.shows("Bob owes")


def test_the_interest_replays_after_a_card_is_corrected(pawned, new_table):
    pawned.book("deal Ann Bob 37 for", "deed 37 mortgage=300")
    assert new_table().book(*pawned.record).state == pawned.state


def test_a_creditor_gets_everything_and_pays_the_interest(pawned):
    hotels(give(pawned, "Ann", *RED), "Ann", RED).book("jailcard Ann", "bankrupt Ann Bob")
    assert pawned.cash("Bob") == 2 * START + 15 * 75 - 18
    assert (pawned.place(37)["owner"], pawned.place(37)["mortgaged"]) == ("Bob", True)
    assert (buildings(pawned, 21), pawned.player("Bob")["jail_cards"]) == ({}, 1)
    assert not pawned.state["over"]


def test_a_creditor_who_is_short_owes_it(pawned):
    leave_with(leave_with(pawned, "Ann", 2), "Bob", 3).book("bankrupt Ann Bob")
    assert (debts(pawned), pawned.cash("Bob")) == ([("Bob", "bank", 18)], 5)


def test_the_bank_auctions_a_bankrupts_deeds_bare(pawned):
    houses(give(pawned, "Ann", *PINK), "Ann", PINK, 1).book("bankrupt Ann bank")
    assert (buildings(pawned, 11), pawned.place(37)["mortgaged"]) == ({}, False)
    for street in ("St. Charles", "States", "Virginia", "Park Place"):
        assert pawned.shows(street)
        pawned.choose("Nobody bid")
    assert pawned.shows("Bob rolls")


def test_bankruptcy_is_offered_only_when_nothing_else_would_do(classic):
    hotels(give(classic, "Bob", *RED), "Bob", RED)
    leave_with(give(classic, "Ann", 39), "Ann", 900)
    assert "Go bankrupt" not in land(classic, "Ann", 24).press("ok").options()
    classic.book("pay Ann bank 1").choose("Go bankrupt", "Yes")
    assert classic.place(39)["owner"] == "Bob"


def test_the_last_player_left_wins(classic):
    assert classic.book("bankrupt Ann bank", "bankrupt Cy Bob").shows("Bob wins!")


def test_worth_counts_deeds_at_their_price_and_a_hotel_with_its_houses(pawned):
    hotels(give(pawned, "Ann", *RED), "Ann", RED).book("split Ann 24 0")
    assert pawned.player("Ann")["worth"] == START + 175 + 680 + 14 * 150


def test_open_debts_count_and_equals_share_the_win(classic):
    classic.book("pay Bob Ann 100", "owe Ann Cy 50", "end")
    assert classic.state["winners"] == ["Ann", "Cy"]


def test_a_mortgaged_deed_counts_half_its_price_whatever_the_loan(pawned):
    assert pawned.book("deed 37 mortgage=100").player("Ann")["worth"] == START + 175


@pytest.mark.parametrize(("answer", "cost"), [("Keep the mortgage", 18), ("Lift", 18 + 175)])
def test_a_deal_by_the_keys_offers_to_lift_for_the_loan_alone(pawned, answer, cost):
    assert pawned.deal("Ann", "Bob", "Park Place").choose("Shake").shows("$175")
    assert pawned.choose(answer).cash("Bob") == START - cost


def test_a_deal_that_cannot_be_is_refused_before_that_is_asked(pawned):
    houses(give(pawned, "Bob", *PINK), "Bob", [11], 1)
    pawned.deal("Ann", "Bob", "Park Place", "Virginia").choose("Shake")
    assert pawned.shows("cannot be traded")
