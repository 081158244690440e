"""Times `move` plus `check_status` beside OpenSpiel, on the same random games."""

import random
import time
from statistics import median

import pyspiel
from harness import SQUARES

import ttt_logic

GAME = pyspiel.load_game("tic_tac_toe")


def random_game(chance: random.Random) -> list[int]:
    state = GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
    return list(state.history())


def ours(games: list[list[str]]) -> float:
    """Times our module with `initialize_board`, since the module holds only one game."""
    began = time.perf_counter()
    for game in games:
        ttt_logic.initialize_board()
        for square in game:
            ttt_logic.move(square)
            ttt_logic.check_status()
    return time.perf_counter() - began


def theirs(games: list[list[int]]) -> float:
    """Times OpenSpiel, without the making of its states."""
    states = [GAME.new_initial_state() for _ in games]
    began = time.perf_counter()
    for state, game in zip(states, games, strict=True):
        for action in game:
            state.apply_action(action)
            state.is_terminal()
    return time.perf_counter() - began


chance = random.Random(1)
games = [random_game(chance) for _ in range(20_000)]
named = [[SQUARES[action] for action in game] for game in games]
runs = [(ours(named), theirs(games)) for _ in range(15)]
our, their = (median(times) * 1e9 / sum(map(len, games)) for times in zip(*runs, strict=True))
print(f"move and status: {our:.0f} ns; OpenSpiel {their:.0f} ns; {their / our:.1f}x as fast")
