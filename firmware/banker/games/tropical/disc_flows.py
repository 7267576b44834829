"""What the disc played: cards and news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.games.tropical.events import Drew
from banker.guide import ask
from banker.guide.prompts import Choose, Notice, Option, flow, pencil

if TYPE_CHECKING:
    from banker.books.phrase import Phrase
    from banker.games.tropical.game import Tropical
    from banker.games.tropical.rows import Tycoon
    from banker.guide.prompts import Flow, Lines, Task


def draw(island: Tropical, player: Tycoon, deck: str, lines: Lines | None = None) -> Task:
    """`lines` say how the player came to draw it."""
    from banker.games.tropical import cards

    title = ("deck_" + deck,)
    if lines:
        topic = "help_tropical." + ("news" if deck == "news" else "cards")
        yield Choose(title, [Option(("draw_" + deck,), True), ask.rules(topic)], lines)
    card = cards.top_card(island, deck)
    key = f"{deck}.{card['name']}"
    told: Lines = [(key,)]
    choice, effects = None, card.get("effects", [])
    if "choices" in card:
        numbers = range(1, len(card["choices"]) + 1)
        choice = yield from Choose(title, [Option((f"{key}_{n}",), n) for n in numbers], told)
        effects = card["choices"][choice - 1]
        told = [(f"{key}_{choice}_then",)]
    told += cards.summary(island, player, effects) + [("for_choosing",)] * bool(choice)
    drew, outcome = Drew(player, deck, card["name"], choice), cards.outcome(island, player, effects)
    if deck == "news" and choice:  # it asks before it tells, so the answer is booked first
        return [pencil(drew, flow(_tell, title, told, True))] + outcome
    yield from _tell(title, told, False)
    return [drew] + outcome


def _tell(title: Phrase, told: Lines, binding: bool) -> Flow[None]:
    notice = Notice(title, told)
    notice.centred, notice.binding = True, binding
    yield notice


def any_card(island: Tropical, player: Tycoon) -> Task:
    options = [Option(("deck_" + deck,), deck) for deck in ("chance", "chest", "news")]
    return (yield from draw(island, player, (yield from Choose(player.name, options))))
