"""Tropical Tycoon's turn guide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.books.phrase import money
from banker.games.classic.street_guide import StreetGuide
from banker.games.tropical import events, rents
from banker.games.tropical.rows import BUILDINGS, ROLES, Deed, Tycoon
from banker.guide.prompts import Option

if TYPE_CHECKING:
    from banker.books.phrase import Phrase
    from banker.games.tropical.game import Tropical
    from banker.guide.guided import Bid, Entry, Sale
    from banker.guide.prompts import Flow, Lines, Task
    from banker.rules.verbs import Move

_WEATHER_ICONS = ("☀", "⛅", "☁", "☂", "⚡")


class TropicalGuide(StreetGuide[Tycoon, Deed]):
    TOPICS = " ".join(
        ("go lot transport plant tax parking cards news weather selling mortgage winning",)
        + BUILDINGS
        + ROLES
    )
    NOT_AFTER_TIME = StreetGuide.NOT_AFTER_TIME + ("tokens",)
    SPENDING = StreetGuide.SPENDING + ("tokens",)
    game: Tropical

    def icons(self) -> str:
        table = self.game.table
        return _WEATHER_ICONS[table.weather_number] + ("🚢" if table.ship_in else "🌊")

    def next_question(self, news: Lines) -> Task:
        if not (news or self.game.table.over or self.has_open_question()):
            from banker.games.tropical import role_flows

            yield from role_flows.roles(self.game, ("lets_play",))
        return (yield from super().next_question(news))

    def roll_moves(self, player: Tycoon, total: int, kind: str | None) -> list[Move]:
        skies = [] if self.game.table.doubles else events.changing_skies(self.game)
        return super().roll_moves(player, total, kind) + skies

    def special_space(self, player: Tycoon, kind: str) -> Task:
        if kind == "parking":
            from banker.games.tropical import parking

            return parking.offer(self.game, player, [self.arrival()])
        return self._draw(player, kind, [self.arrival()])

    def rest_of_turn(self) -> Task | None:
        table = self.game.table
        if table.arrested:
            from banker.games.tropical import role_flows

            return role_flows.chief_chooses(self.game, table.arrested)
        if table.news_for:
            where = self.game.space_name(table.news_for.space)
            return self._draw(table.news_for, "news", [where, ("news_face",)])
        return None

    def jail_options(self) -> list[Option[str]]:
        return [Option(("chief_frees",), "chief")] if self.game.with_role("chief") else []

    def rent(self, payer: Tycoon, place: Deed, lines: Lines) -> Task:
        if place.kind == "casino":
            from banker.games.tropical import casino

            return (yield from casino.casino(self.game, payer, place, lines))
        due, why = rents.rent(self.game, place, (yield from self.roll_for_rent(payer, place)))
        return (yield from self.rent_bill(payer, place, lines + [why], due or 0))

    def why_rent(self, place: Deed) -> Phrase:
        return rents.rent(self.game, place, 0)[1]

    def rent_figure(self, place: Deed) -> tuple[str, int] | None:
        usual = self.game.table.trend(place.kind)[0] == 100
        return super().rent_figure(place) if usual else None

    def bidding(self, sale: Sale[Tycoon]) -> Flow[Bid[Tycoon]]:
        if self.game.settings["bids"] == "open":
            return super().bidding(sale)
        from banker.games.tropical import sealed_bids

        return sealed_bids.sealed_bids(self.game, sale)

    def build_key(self) -> Task:
        from banker.games.tropical import building_flows

        return building_flows.build_key(self.game)

    def own_moves(self) -> list[Entry]:
        from banker.games.tropical import menu

        return menu.moves(self.game)

    def own_pages(self) -> list[Entry]:
        from banker.games.tropical import menu

        return menu.pages(self.game)

    def standings(self) -> Task:
        from banker.games.tropical import final_count

        return final_count.standings(self.game)

    def _draw(self, player: Tycoon, deck: str, lines: Lines) -> Task:
        from banker.games.tropical import disc_flows

        return disc_flows.draw(self.game, player, deck, lines)

    def standing(self, player: Tycoon) -> Phrase:
        return ("token_count", self.game.rank(player)[0]) if player.playing else ("is_out",)

    def purse(self, player: Tycoon) -> Phrase:
        return ("cash_and_tokens", money(player.cash), player.tokens)
