"""A view shows one kind of prompt, and turns key presses into its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from banker.guide import prompts
from banker.ui.views.lists import ChooseView

if TYPE_CHECKING:
    from banker.rules.rows import Player
    from banker.ui.signals import Signals
    from banker.ui.views.base import View
    from banker.ui.words import Words


def view_of(
    prompt: prompts.Prompt[object],
    words: Words,
    signals: Signals,
    pad: bool,
    cursor: int | None,
    asked: Player | None,
) -> View[prompts.Prompt[object]]:
    setting = words, signals, pad, cursor, asked
    if isinstance(prompt, prompts.Choose):
        return ChooseView(prompt, *setting)
    if isinstance(prompt, prompts.Notice):
        from banker.ui.views.notices import MomentView, NoticeView

        if isinstance(prompt, prompts.Moment):
            return MomentView(prompt, *setting)
        return NoticeView(prompt, *setting)
    if isinstance(prompt, (prompts.Dice, prompts.Count)):
        from banker.ui.views.numbers import CountView, DiceView

        if isinstance(prompt, prompts.Dice):
            return DiceView(prompt, *setting)
        return CountView(prompt, *setting)
    if isinstance(prompt, prompts.Amount):
        from banker.ui.views.amount import AmountView

        return AmountView(prompt, *setting)
    if isinstance(prompt, prompts.Spell):
        from banker.ui.views.spell import SpellView

        return SpellView(prompt, *setting)
    from banker.ui.views.timed import SpinView, TimerView

    if isinstance(prompt, prompts.Timer):
        return TimerView(prompt, *setting)
    assert isinstance(prompt, prompts.Spin)
    return SpinView(prompt, *setting)
