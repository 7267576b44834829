"""The sentences of an action's story. Each says only what the ledger's changes bear out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.books.phrase import listing, money
from banker.guide.names import account_name, item_name
from banker.rules import changed, notation
from banker.rules.game import JAIL, SPACES
from banker.rules.rows import Account
from banker.rules.verbs import Move

if TYPE_CHECKING:
    from banker.books.phrase import Phrase
    from banker.rules.game import Game
    from banker.rules.rows import D, P, Player

# With an amount of 0, these have a sentence of their own: a gift, or nothing due.
_FOR_NOTHING = ("did_buy", "did_build", "did_rent", "did_tax")

_MOST_NAMED = 10  # of one side of a deal. The record has them all.


def tell_all(game: Game[P, D], moves: list[Move], changes: list[int]) -> list[Phrase]:
    told = []
    waived = changed.was_waived(game.table, changes)
    rest = [move for move in moves if move.verb != "done"] or ([] if waived else moves[:1])
    while rest:
        move = rest.pop(0)
        if move.verb in ("buy", "build") and not move.amount and rest and rest[0].verb == "owe":
            move = Move(
                move[:-2] + (changed.new_debt(move.player, changes, game.bank), {})
            )  # the bid
        told.append(_pay(game, move, rest) if move.verb == "pay" else _tell(game, move, changes))
    if waived:
        count, seat, space = waived
        key = "did_waive_rent" if space in game.property_at else "did_waive_tax"
        last: Phrase = (key, account_name(game.account(seat)), game.space_name(space))
        told.append(("and_more", last, count - 1) if count > 1 else last)
    if moves[-1].verb in ("retire", "bankrupt", "end"):
        told += _loose_ends(game, moves[-1], changes)
    return told


def _sides(game: Game[P, D], move: Move) -> list[Account]:
    """Of a payment or a debt."""
    payer, payee = [part for part in move if isinstance(part, Account)]
    return [payer, game.fees() if move.word else payee]


def _pay(game: Game[P, D], move: Move, rest: list[Move]) -> Phrase:
    """One sentence for a run of equal payments to or from one account. It takes them off `rest`."""
    payers, payees = [[side] for side in _sides(game, move)]
    while rest and rest[0].verb == "pay" and rest[0].number == move.number:
        payer, payee = _sides(game, rest[0])
        if payers == [payer] and payee not in payees:
            payees.append(payee)
        elif payees == [payee] and payer not in payers:
            payers.append(payer)
        else:
            break
        rest.pop(0)
    key = "did_collect" if payers == [game.bank] else "did_pay"
    if len(payers) > 1:
        key = "did_pay_all"
    elif len(payees) > 1:
        key += "_each"
    elif payers == [game.pot]:
        key = "did_from_pot"
    elif payers + payees == [game.bank, game.pot]:
        key = "did_fill_pot"
    by, to = [listing([account_name(one) for one in side]) for side in (payers, payees)]
    return (key, by, to, money(move.number))


def _tell(game: Game[P, D], move: Move, changes: list[int]) -> Phrase:
    verb, space, parts = move.verb, None, [_sentence(game, move, changes)]
    if verb == "roll":
        space = _add_outcome(game, move, changes, parts)
    elif verb == "move":
        space = move.number
        if changed.was_jailed(move.player, changes):
            parts.append(("to_jail",))
    if verb in ("roll", "move", "hop") and changed.was_let_off(game.table, changes):
        parts.append(("nothing_to_pay",))
    settled = move.settled
    for name in sorted(settled):
        if settled[name] and name.startswith("interest"):  # whoever gets the deed pays it
            taker = move.players[name == "interest"]
            parts.append(("with_interest", money(settled[name]), taker.name))
        # A bonus that is not the pot is the game's own, and so are the words for it.
        elif settled[name] and (name != "bonus" or game.BOARD.get(space or 0) == "parking"):
            parts.append(("with_" + name, money(settled[name])))
    return listing(parts + game.remarks(move, space))


def _sentence(game: Game[P, D], move: Move, changes: list[int]) -> Phrase:
    """The key is `did_` and the verb, with any optional word: `did_roll_double`."""
    verb, said = move.verb, []
    key = "did_" + verb
    for kind, part in zip(notation.kinds(game, verb), move.parts):
        if kind in ("amount?", "number?") or not kind.endswith("?"):
            said.append(_word(game, verb, kind, part))
        elif part:
            key += f"_{part}"
    if verb == "owe":
        key = "did_owe" if move.number else "did_owe_nothing"
        said[1] = account_name(_sides(game, move)[1])
    elif verb == "release":
        key += f"_{move.word}" if changed.was_freed(move.player, changes) else "_spared"
        said[1] = money(move.amount)
    elif verb == "deal" and not (move[3] and move[5]):
        key = "did_hand_over" if move[3] or move[5] else "did_deal_nothing"
        said = [said[1], said[0], said[4]] if move[5] else said
    elif key in _FOR_NOTHING and not move.amount:
        key += "_nothing"
    elif verb in ("rent", "jackpot"):
        said.append(account_name(_other_side(game, move.player, changes)))
    elif verb == "trend" and not move[3]:
        key += "_over"
    return (key,) + tuple(said)


def _add_outcome(
    game: Game[P, D], roll: Move, changes: list[int], parts: list[Phrase]
) -> int | None:
    """Add what came of a roll. Returns the space that it ended on, if the token is free there."""
    player = roll.player
    start = changed.moved_from(player, changes)
    if changed.failed_a_try(player, changes):
        parts.append(("still_in_jail",))
    elif changed.was_freed(player, changes):
        parts.append(("out_of_jail",))
    elif roll.word == "double" and changed.lost_two_doubles(game.table, changes):
        parts.append(("third_doubles",))
    if changed.was_jailed(player, changes):
        parts.append(("go_to_jail",))
    elif start is not None:
        space = (start + sum([part for part in roll.parts if isinstance(part, int)])) % SPACES
        parts.append(_stop(game, space))
        return space
    return None


def _stop(game: Game[P, D], space: int) -> Phrase:
    return ("just_visiting",) if space == JAIL else game.space_name(space)


def _other_side(game: Game[P, D], player: Player, changes: list[int]) -> Account:
    """Of a rent. The deed may have changed hands since, so it is read off the changes."""
    others = [other for other in game.players if other is not player]
    for other in others:
        if (
            changed.new_debt(player, changes, other) > 0
            or changed.new_debt(other, changes, player) > 0
        ):
            return other
    for other in others:
        if changed.gain(other, changes):
            return other
    return game.bank


def _loose_ends(game: Game[P, D], move: Move, changes: list[int]) -> list[Phrase]:
    """The debts that went with a player who left, and those that the end found open."""
    from banker.rules import count

    told: list[Phrase] = [
        ("did_owe_nothing", debtor.name, gone.name)
        for gone in move.players[:1]
        for debtor in game.players
        if changed.new_debt(debtor, changes, gone) < 0
    ]
    if changed.was_ended(game.table, changes):
        for debtor, creditor, amount in count.counted(game):
            told.append(("did_owe", account_name(debtor), account_name(creditor), money(amount)))
    return told


def _word(game: Game[P, D], verb: str, kind: str, part: object) -> Phrase | int:
    if isinstance(part, Account):
        return account_name(part)
    if isinstance(part, (list, tuple)):
        named = listing([item_name(item) for item in part[:_MOST_NAMED]])
        return ("and_more", named, len(part) - _MOST_NAMED) if len(part) > _MOST_NAMED else named
    if isinstance(part, str):
        if verb == "join":
            return game.seating().tell_seat(part)
        return part if kind in ("name", "for") else (game.word_key(verb, part),)
    if part is None:
        return 1 if kind == "number?" else ""
    if isinstance(part, int) and kind not in ("amount", "amount?"):
        return _stop(game, part) if kind == "space" else part
    return item_name(part)
