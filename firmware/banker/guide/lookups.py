"""Things to look at: the final standings, and a property's card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.books.phrase import money
from banker.guide import ask
from banker.guide.prompts import MENU, Choose, Moment, Option
from banker.rules import count

if TYPE_CHECKING:
    from banker.books.phrase import Phrase
    from banker.guide.guided import Entry, GuidedGame
    from banker.guide.prompts import Flow, Lines
    from banker.rules.game import Game
    from banker.rules.rows import D, P


def standings(game: GuidedGame[P, D], notes: Lines | None = None) -> Flow[None]:
    winners = count.winners(game)
    title = ("wins", winners[0].name) if len(winners) == 1 else ("shared_win",)
    options: list[Entry] = [
        Option(("winner", p.name) if p in winners else p.name, MENU, game.guide().standing(p))
        for p in count.ranking(game)
    ]
    lines: Lines = [("debts_counted",)] if count.counted(game) else []
    yield Moment("★ 🏆 ★", title, [])
    yield Choose(title, options + [Option(("menu",), MENU)], lines + (notes or []))


def card(game: GuidedGame[P, D], place: D) -> Lines:
    """A property as it stands now, and then its deed."""
    lines: Lines = [[ask.colour(place), ask.owner(place)]]
    if place.mortgaged:
        lines.append([("mortgaged",), money(game.redemption(place))])
    elif place.owner:
        lines.append([("rent_now",), ask.rent(game.rent_due(place))])
        lines.append(game.guide().why_rent(place))
    for kind, built in place.buildings():
        if ("name_" + kind,) not in lines:  # a hotel is the reason for its rent, too
            lines.append([("name_" + kind,), str(built)])
    for field in game.header["edition"]["columns"][3:]:
        if place.card.figure(field) is not None:
            lines.append([("field_" + field,), figure(game, field, place.card[field])])
    return lines


def figure(game: Game[P, D], field: str, value: int) -> Phrase:
    return str(value) if field in game.header["edition"]["counts"] else money(value)
