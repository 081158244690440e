LINES = {
    "Win_NW_NE": ("NorthWest", "North", "NorthEast"),
    "Win_W_E": ("West", "Center", "East"),
    "Win_SW_SE": ("SouthWest", "South", "SouthEast"),
    "Win_NW_SW": ("NorthWest", "West", "SouthWest"),
    "Win_N_S": ("North", "Center", "South"),
    "Win_NE_SE": ("NorthEast", "East", "SouthEast"),
    "Win_NW_SE": ("NorthWest", "Center", "SouthEast"),
    "Win_NE_SW": ("NorthEast", "Center", "SouthWest"),
}
board = {square: None for line in LINES.values() for square in line}
turn = "X"
moves = 0


def initialize_board():
    global turn, moves
    board.update(dict.fromkeys(board))
    turn = "X"  # X begins
    moves = 0  # of this game


def current_player():
    return turn


def look(location):
    return board.get(location)


def move(location):
    """Never calls print("anything")."""
    global turn, moves
    if location not in board:
        return False  # not a square
    if board[location] is not None:
        return False  # taken
    if check_status()[1] != "Playing":
        return False  # over
    board[location] = turn
    moves += 1
    turn = "O" if turn == "X" else "X"
    return True


def check_status():
    # input() has no place here
    for name, (a, b, c) in LINES.items():
        if board[a] is not None and board[a] == board[b] == board[c]:
            return board[a], name
    if moves == 9:
        return None, "Draw"
    return None, "Playing"
