from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banker.drivers.hardware import Hardware
from banker.drivers.keys import DOUBLED, HOLD, PRESS, REPEAT
from banker_host.paths import load_board
from banker_host.virtual.chip import Chip


class Bench:
    """A finger, and a main loop that only collects key events."""

    def __init__(self, chip, deep=False):
        self.chip = chip
        self.deep = deep
        self.hardware = Hardware(chip.board, {})

    def tap(self, key, at=0, length=60, bounces=0):
        for start, down in ((at, True), (at + length, False)):
            for edge in range(2 * bounces + 1):
                level = down == (edge % 2 == 0)
                self.chip.after(start + edge, partial(self.chip.set_key, key, level))

    def events(self, ms, save_ms=0):
        """What comes in that time, when each event is followed by a save."""
        hardware, heard = self.hardware, []
        end = self.chip.now + ms
        while self.chip.now < end:
            if event := hardware.keys.poll(hardware.clock.now()):
                heard.append(event)
                self.chip.stall(save_ms)
            else:
                hardware.rest(2 if hardware.keys.busy else end - self.chip.now, self.deep)
        return heard


def test_every_key_gives_one_press_through_its_bounce(chip):
    bench = Bench(chip)
    for key in chip.board["keys"]:
        bench.tap(key, bounces=3)
        assert bench.events(200) == [(key, PRESS)]
        assert not bench.hardware.keys.busy


def test_a_key_counts_as_it_goes_down(pico):
    bench = Bench(pico)
    bench.tap("ok", length=2000)
    assert bench.events(15) == [("ok", PRESS)]
    assert bench.hardware.keys.held() == ["ok"]
    assert not bench.hardware.keys.busy  # or a stuck key would keep the chip awake
    assert bench.events(3000) == []
    assert bench.hardware.keys.held() == []


def test_a_tap_counts_if_a_collection_of_garbage_takes_all_of_it(pico):
    bench = Bench(pico)
    bench.tap("up", length=42)
    pico.pass_time(1)
    assert bench.hardware.keys.poll(bench.hardware.clock.now()) is None
    pico.stall(39)  # between that look and the rest after it
    bench.hardware.rest(4, False)
    assert bench.events(100) == [("up", PRESS)]


def test_a_spike_on_the_wire_is_not_a_press(pico):
    bench = Bench(pico)
    bench.tap("ok", at=500, length=1)
    assert bench.events(1000) == []


@pytest.mark.parametrize("key", ["up", "down"])
def test_up_and_down_repeat_until_let_go(pico, key):
    bench = Bench(pico)
    bench.tap(key, length=1400)
    assert bench.events(350) == [(key, PRESS)]
    repeats = bench.events(1100)
    assert set(repeats) == {(key, REPEAT)}
    assert 9 <= len(repeats) <= 13
    assert bench.events(1000) == []


def test_back_counts_when_it_is_let_go(pico):
    bench = Bench(pico)
    bench.tap("back", length=500)
    assert bench.events(490) == []
    assert bench.events(50) == [("back", PRESS)]


def test_holding_back_is_one_hold_and_no_press(pico):
    bench = Bench(pico)
    bench.tap("back", length=3000, bounces=2)
    assert bench.events(650) == [("back", HOLD)]
    assert bench.events(3000) == []


def test_a_slow_save_does_not_turn_a_tap_of_back_into_a_hold(pico):
    bench = Bench(pico)
    bench.tap("back", length=400)
    assert bench.events(300) == []
    pico.stall(400)
    assert bench.events(100) == [("back", PRESS)]


@pytest.mark.parametrize("save_ms", [0, 45, 400])
@pytest.mark.parametrize(("gap", "second"), [(150, DOUBLED), (900, PRESS)])
def test_a_second_ok_soon_after_the_first_is_doubled(pico, save_ms, gap, second):
    bench = Bench(pico)
    bench.tap("ok")
    bench.tap("ok", at=gap, length=400)
    assert bench.events(2000, save_ms) == [("ok", PRESS), ("ok", second)]


def test_ok_is_not_doubled_across_another_key(pico):
    bench = Bench(pico)
    for at, key in ((0, "ok"), (80, "down"), (160, "ok")):
        bench.tap(key, at)
    assert bench.events(400) == [("ok", PRESS), ("down", PRESS), ("ok", PRESS)]


def test_a_key_down_at_switch_on_is_held_but_gives_nothing(chip):
    for key in chip.board["keys"]:
        chip.set_key(key, True)
        chip.after(1500, partial(chip.set_key, key, False))
    bench = Bench(chip)
    assert bench.hardware.keys.held() == sorted(chip.board["keys"])
    assert bench.events(2000) == []
    bench.tap("back")
    assert bench.events(200) == [("back", PRESS)]


def test_a_stuck_key_does_not_block_the_others(pico):
    pico.set_key("build", True)
    bench = Bench(pico)
    bench.tap("auction")
    assert bench.events(200) == [("auction", PRESS)]


def test_a_chord_gives_each_of_its_keys(pico):
    bench = Bench(pico)
    bench.tap("auction")
    bench.tap("build")
    assert sorted(bench.events(200)) == [("auction", PRESS), ("build", PRESS)]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    key=st.sampled_from(["ok", "back", "down", "build"]),
    at=st.integers(0, 550),
    length=st.integers(40, 300),
    bounces=st.integers(0, 3),
    save_ms=st.integers(0, 400),
    deep=st.booleans(),
)
def test_a_tap_before_during_or_after_a_save_counts_once(key, at, length, bounces, save_ms, deep):
    chip = Chip(load_board("pico"))
    chip.select()
    chip.on_usb = not deep
    bench = Bench(chip, deep)
    bench.tap(key, at, length, bounces)
    heard = bench.events(100)
    chip.stall(save_ms)
    assert heard + bench.events(1000) == [(key, PRESS)]


@pytest.mark.parametrize("at", range(100, 130))
def test_a_quick_tap_is_heard_at_any_moment_of_a_sleep(pico, at):
    pico.on_usb = False
    bench = Bench(pico, deep=True)
    bench.tap("auction", at, length=35)
    assert bench.events(500) == [("auction", PRESS)]
    assert pico.asleep_ms > 400


def test_clicks_of_the_encoder_are_down_and_up(macropad):
    bench = Bench(macropad)
    for clockwise, key in ((True, "down"), (False, "up")):
        for _ in range(3):
            macropad.click(clockwise)
        assert bench.events(10) == [(key, PRESS)] * 3


def test_an_encoder_that_bounces_or_turns_back_gives_no_extra_click(macropad):
    bench = Bench(macropad)

    def move(edges):
        for edge in edges:
            macropad.set_contact(macropad.board["encoder"][edge.lower()], edge.isupper())

    move("AaAaABba")
    assert bench.events(10) == []
    move("AaABbBaAabBb")
    assert bench.events(10) == [("down", PRESS)]


@pytest.mark.parametrize(("length", "kind"), [(60, PRESS), (500, PRESS), (900, HOLD), (3000, HOLD)])
def test_where_ok_can_be_held_it_is_a_press_or_a_hold_and_never_both(pico, length, kind):
    bench = Bench(pico)
    bench.hardware.keys.ok_can_be_held = True
    bench.tap("ok", length=length)
    assert bench.events(40) == []
    assert bench.events(4000) == [("ok", kind)]


def test_an_ok_that_brought_up_such_a_screen_does_not_count_again(pico):
    bench = Bench(pico)
    bench.tap("ok", length=2000)
    assert bench.events(40) == [("ok", PRESS)]
    bench.hardware.keys.ok_can_be_held = True
    assert bench.events(3000) == []


def test_a_doubled_tap_is_judged_by_when_the_second_went_down(pico):
    bench = Bench(pico)
    bench.tap("ok")
    assert bench.events(40) == [("ok", PRESS)]
    bench.hardware.keys.ok_can_be_held = True
    bench.tap("ok", at=150, length=300)
    assert bench.events(1000) == [("ok", DOUBLED)]
