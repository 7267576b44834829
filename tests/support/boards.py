"""The boards and kinds of unit that tests run on, with the `long` mark on most combinations.

A kind is "virtual", "emulated" (on stock MicroPython) or "frozen" (emulated, on our image).
"""

import pytest

from banker_host.paths import board_names, load_board

KINDS = ("virtual", "emulated", "frozen")
# Between them, these two have every driver.
MAIN_BOARDS = ("pico", "macropad")
RP2040_BOARDS = [board for board in board_names() if load_board(board)["chip"] == "rp2040"]


def quick_if(quick, *values):
    """Parameters for a test, which is a long one with them unless `quick`."""
    return pytest.param(*values, marks=() if quick else pytest.mark.long)


BOARDS = [quick_if(board in MAIN_BOARDS, board) for board in board_names()]
EMULATED_BOARDS = [quick_if(board in MAIN_BOARDS, board) for board in RP2040_BOARDS]
EACH_KIND = [quick_if(kind != "frozen", kind) for kind in KINDS]
VIRTUAL_FIRST = [quick_if(kind == "virtual", kind) for kind in KINDS]
# Each is KIND-BOARD.
DEVICES = [
    *(quick_if(board in MAIN_BOARDS, f"virtual-{board}") for board in board_names()),
    *(quick_if(False, f"emulated-{board}") for board in RP2040_BOARDS),
    *(quick_if(False, f"frozen-{board}") for board in RP2040_BOARDS),
]
