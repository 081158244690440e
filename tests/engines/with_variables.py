def initialize_board():
    global nw, n, ne, w, c, e, sw, s, se, player
    nw = n = ne = w = c = e = sw = s = se = None
    player = "X"


def current_player():
    return player


def look(location):
    if location == "NorthWest":
        return nw
    if location == "North":
        return n
    if location == "NorthEast":
        return ne
    if location == "West":
        return w
    if location == "Center":
        return c
    if location == "East":
        return e
    if location == "SouthWest":
        return sw
    if location == "South":
        return s
    if location == "SouthEast":
        return se


def move(location):
    global nw, n, ne, w, c, e, sw, s, se, player
    if look(location) is not None or check_status() != (None, "Playing"):
        return False
    if location == "NorthWest":
        nw = player
    elif location == "North":
        n = player
    elif location == "NorthEast":
        ne = player
    elif location == "West":
        w = player
    elif location == "Center":
        c = player
    elif location == "East":
        e = player
    elif location == "SouthWest":
        sw = player
    elif location == "South":
        s = player
    elif location == "SouthEast":
        se = player
    else:
        return False
    player = "O" if player == "X" else "X"
    return True


def check_status():
    if nw and nw == n == ne:
        return nw, "Win_NW_NE"
    if w and w == c == e:
        return w, "Win_W_E"
    if sw and sw == s == se:
        return sw, "Win_SW_SE"
    if nw and nw == w == sw:
        return nw, "Win_NW_SW"
    if n and n == c == s:
        return n, "Win_N_S"
    if ne and ne == e == se:
        return ne, "Win_NE_SE"
    if nw and nw == c == se:
        return nw, "Win_NW_SE"
    if ne and ne == c == sw:
        return ne, "Win_NE_SW"
    if nw and n and ne and w and c and e and sw and s and se:
        return None, "Draw"
    return None, "Playing"
