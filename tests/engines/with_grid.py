PLACES = {"NorthWest": (0, 0), "North": (0, 1), "NorthEast": (0, 2)}
PLACES |= {"West": (1, 0), "Center": (1, 1), "East": (1, 2)}
PLACES |= {"SouthWest": (2, 0), "South": (2, 1), "SouthEast": (2, 2)}
ROWS = ["Win_NW_NE", "Win_W_E", "Win_SW_SE"]
COLUMNS = ["Win_NW_SW", "Win_N_S", "Win_NE_SE"]


def initialize_board():
    global grid, count
    grid = [[None] * 3 for _ in range(3)]
    count = 0


def current_player():
    return "XO"[count % 2]


def look(location):
    row, column = PLACES[location]
    return grid[row][column]


def move(location):
    global count
    if look(location) or check_status()[1] != "Playing":
        return False
    row, column = PLACES[location]
    grid[row][column] = current_player()
    count += 1
    return True


def check_status():
    for i in range(3):
        if grid[i][0] and grid[i][0] == grid[i][1] == grid[i][2]:
            return grid[i][0], ROWS[i]
        if grid[0][i] and grid[0][i] == grid[1][i] == grid[2][i]:
            return grid[0][i], COLUMNS[i]
    if grid[1][1] and grid[0][0] == grid[1][1] == grid[2][2]:
        return grid[1][1], "Win_NW_SE"
    if grid[1][1] and grid[0][2] == grid[1][1] == grid[2][0]:
        return grid[1][1], "Win_NE_SW"
    if all(all(row) for row in grid):
        return None, "Draw"
    return None, "Playing"
