"""Takes every freedom: the other name of a double win, and no change of turn at the end."""

NAMES = "NorthWest North NorthEast West Center East SouthWest South SouthEast".split()
STATES = "Win_NE_SW Win_NW_SE Win_NE_SE Win_N_S Win_NW_SW Win_SW_SE Win_W_E Win_NW_NE".split()
LINES = [(2, 4, 6), (0, 4, 8), (2, 5, 8), (1, 4, 7), (0, 3, 6), (6, 7, 8), (3, 4, 5), (0, 1, 2)]


def initialize_board():
    global cells, player, status
    cells, player, status = [None] * 9, "X", (None, "Playing")


def current_player():
    return player


def look(location):
    return cells[NAMES.index(location)]


def move(location):
    global player, status
    if look(location) or status[1] != "Playing":
        return False
    cells[NAMES.index(location)] = player
    for state, line in zip(STATES, LINES, strict=True):
        if all(cells[index] == player for index in line):
            status = (player, state)
            return True
    if None in cells:
        player = "O" if player == "X" else "X"
    else:
        status = (None, "Draw")
    return True


def check_status():
    return status
