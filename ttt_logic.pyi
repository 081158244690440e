from typing import Literal, TypeAlias

__all__ = ["check_status", "current_player", "initialize_board", "look", "move"]

_Player: TypeAlias = Literal["X", "O"]
_Location: TypeAlias = Literal[
    "NorthWest", "North", "NorthEast", "West", "Center", "East", "SouthWest", "South", "SouthEast"
]
_Line: TypeAlias = Literal[
    "Win_NW_NE",
    "Win_W_E",
    "Win_SW_SE",
    "Win_NW_SW",
    "Win_N_S",
    "Win_NE_SE",
    "Win_NW_SE",
    "Win_NE_SW",
]

# Any value is a valid location. The nine names are spelt out so that editors offer them.
def initialize_board() -> None: ...
def current_player() -> _Player: ...
def look(location: _Location | object) -> _Player | None: ...
def move(location: _Location | object) -> bool: ...
def check_status() -> tuple[_Player, _Line] | tuple[None, Literal["Playing", "Draw"]]: ...
