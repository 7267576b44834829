"""Building other than what the unit first proposes, and clearing hazards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.books.phrase import Refusal, money
from banker.games.city import building, gains
from banker.games.city.building import Build, Clear, Remove
from banker.games.city.rows import BLOCKS, HAZARDS
from banker.guide import ask, proposals
from banker.guide.prompts import Choose, Option, flow
from banker.rules import moves

if TYPE_CHECKING:
    from banker.books.phrase import Phrase
    from banker.games.city.game import City
    from banker.games.city.rows import CityPlayer, District
    from banker.guide.guided import Entry
    from banker.guide.prompts import Flow, Lines, Task


def other_blocks(city: City, player: CityPlayer, most: int) -> Flow[None]:
    yield Choose(("blocks_left", most), _sites(city, player, most))


def freely(city: City, player: CityPlayer, extras: list[Entry]) -> Flow[None]:
    """From the menu, where the spin sets no limit."""
    city.check_time()
    options = _sites(city, player, building.MOST_BLOCKS) + extras
    if not options:
        raise Refusal("no_site", player.name)
    yield Choose(("build_hint", player.name), options, player=player)


def _sites(city: City, player: CityPlayer, most: int) -> list[Entry]:
    """The district where that many blocks raise the rent most comes first."""
    return [
        Option(d.name, flow(blocks, city, player, d, most), f"{d.blocks}/{building.MOST_BLOCKS}")
        for d in gains.by_gain(city, building.building_sites(city, player), most)
    ]


def _earning_first(district: District) -> tuple[str, str]:
    return ("industrial", "residential") if district.has_hazard else BLOCKS


def blocks(city: City, player: CityPlayer, district: District, most: int) -> Task:
    """All that a spin allows comes first. With no spin, it is one block."""
    counts = list(range(1, min(most, building.MOST_BLOCKS - district.blocks) + 1))
    if most < building.MOST_BLOCKS:
        counts.reverse()
    options = [
        _proposal(city, player, district, kind, count, ("blocks_" + kind, count))
        for kind in _earning_first(district)
        for count in counts
    ]
    return proposals.propose(city, player, district, options, [ask.rules("help_city.building")])


def _proposal(
    city: City, player: CityPlayer, district: District, kind: str, count: int, label: Phrase
) -> proposals.Proposal:
    price = count * city.building_cost(player, district, kind)
    return proposals.proposal(city, label, [Build(player, district, kind, count, price)])


def landmark(city: City, player: CityPlayer, kind: str, districts: list[District]) -> Task:
    district = yield from ask.place(("name_" + kind,), districts)
    option = _proposal(city, player, district, kind, 1, ("build_one", ("the_" + kind,)))
    rules = [ask.rules("help_city." + kind)]
    return (yield from proposals.propose(city, player, district, [option], rules))


def clear(city: City, player: CityPlayer) -> Task:
    options = [
        Option(district.name, (district, kind), ("name_" + kind,))
        for district in city.owned_by(player)
        for kind in HAZARDS
        if district.has(kind)
    ]
    if not options:
        raise Refusal("no_hazard", player.name)
    district, kind = yield from Choose(("clear_hazard",), options)
    after = moves.preview(city, Remove(district, kind), lambda: city.rent(district))
    lines: Lines = [[("rent",), ("from_to", money(city.rent(district)), ask.rent(after))]]
    price, label = building.clearing_cost(city, kind), ("clear_hazard",)
    _, price = yield from ask.bill(
        city, player, district.name, lines, price, label, topic="help_city.hazard"
    )
    if price > player.cash:
        return ask.short(city, player, price)
    return [Clear(player, district, kind, price)]
