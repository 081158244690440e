"""Checks the three other games against OpenSpiel's rules, and plays its tree search."""

import json
import os
import random
import re
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import mean, median
from typing import Any

import pyspiel
from harness import ROOT, SQUARES, running

PROGRAM = str(ROOT / "target/release/tictactoe")
PEERS = {
    "misere": pyspiel.load_game("misere(game=tic_tac_toe())"),
    "5x5": pyspiel.load_game("mnk(m=5,n=5,k=4)"),
    "ultimate": pyspiel.load_game("ultimate_tic_tac_toe"),
}
SECONDS_A_MOVE = 0.02
Ask = Callable[[list[str]], Any]


@contextmanager
def analyst(game: str, *flags: str) -> Iterator[Ask]:
    """Gives a way to ask `analyze` about the position after some moves."""
    command = [PROGRAM, "analyze", "--json", "--game", game, *flags]

    def ask(moves: list[str]) -> Any:
        if not moves:  # A blank line would be skipped.
            return json.loads(subprocess.check_output([*command, "--moves", ""]))
        line = " ".join(moves)
        if game == "misere":
            marks = dict(zip(moves, "XOXOXOXOX", strict=False))
            line = "".join(marks.get(square, ".") for square in SQUARES)
        print(line, file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    with running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield ask


def peers_moves(game: str, state: Any) -> dict[str, list[int]]:
    """Maps our name of each legal move to the peer's actions. Choosing a board is one of them."""
    actions = state.legal_actions()
    if game == "misere":
        return {SQUARES[action]: [action] for action in actions}
    if game == "5x5":
        return {f"{'abcde'[action % 5]}{action // 5 + 1}": [action] for action in actions}
    if forced := actions and re.match(r"Local board (\d)", state.action_to_string(actions[0])):
        return {f"{int(forced[1]) + 1}{action + 1}": [action] for action in actions}
    return {
        name: [board, *rest]
        for board in actions
        for name, rest in peers_moves(game, state.child(board)).items()
    }


def compare_rules(game: str, games: int) -> None:
    chance, positions = random.Random(1), 0
    with analyst(game, *([] if game == "misere" else ["--playouts", "1"])) as ask:
        opening = ask([])
        for _ in range(games):
            state, moves, ours = PEERS[game].new_initial_state(), list[str](), opening
            while True:
                theirs = peers_moves(game, state)
                legal = ours["legal"] if "legal" in ours else [it["square"] for it in ours["moves"]]
                assert sorted(legal) == sorted(theirs), moves
                positions += 1
                if state.is_terminal():
                    break
                assert ours["turn"] == "XO"[state.current_player()], moves
                moves.append(chance.choice(legal))
                for action in theirs[moves[-1]]:
                    state.apply_action(action)
                ours = ask(moves)
            assert ours["winner"] == {1: "X", 0: None, -1: "O"}[state.returns()[0]], moves
    print(f"{game}: no difference in {games:,} random games, {positions:,} positions")


def peer_bot(game: str, seed: int, playouts: int, seconds: float = -1) -> Any:
    """Makes the peer, with the exploration constant of its own examples and its solver on."""
    rollout = pyspiel.RandomRolloutEvaluator(1, seed)
    policy = pyspiel.ChildSelectionPolicy.UCT
    return pyspiel.MCTSBot(
        PEERS[game], rollout, 2, playouts, 1000, True, seed, False, policy, seconds
    )


def seconds_for(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compare_speed(game: str, playouts: int = 30_000) -> float:
    """Gives our steps a second, after a first move in the middle."""
    first = {"5x5": "c3", "ultimate": "55"}[game]
    state = PEERS[game].new_initial_state()
    for action in peers_moves(game, state)[first]:
        state.apply_action(action)
    bot = peer_bot(game, 1, playouts)
    with analyst(game, "--playouts", str(playouts)) as ask:
        assert ask([first])["playouts"] == bot.mcts_search(state).explore_count == playouts
        runs = [
            (seconds_for(lambda: ask([first])), seconds_for(lambda: bot.step(state)))
            for _ in range(15)
        ]
    ours, theirs = (playouts / median(times) for times in zip(*runs, strict=True))
    print(f"{game}: {ours:,.0f} steps a second; OpenSpiel {theirs:,.0f}; {ours / theirs:.1f}x")
    return float(ours)


def compare_strength(game: str, playouts: int, games: int = 200) -> None:
    """The peer has the whole time twice over for a move that is two of its actions."""
    results = Counter[float]()
    times: dict[bool, list[float]] = {True: [], False: []}
    for seed in range(games):
        state, moves, side = PEERS[game].new_initial_state(), list[str](), seed % 2
        bot = peer_bot(game, seed, 10**9, SECONDS_A_MOVE)
        with analyst(game, "--playouts", str(playouts), "--seed", str(seed)) as ask:
            while not state.is_terminal():
                legal, mover = peers_moves(game, state), state.current_player()
                began = time.perf_counter()
                actions = legal[ask(moves)["best"][0]] if mover == side else [bot.step(state)]
                if actions not in legal.values():
                    actions.append(bot.step(state.child(actions[0])))
                times[mover == side].append(time.perf_counter() - began)
                moves += [name for name, way in legal.items() if way == actions]
                for action in actions:
                    state.apply_action(action)
        results[state.returns()[side]] += 1
    print(
        f"{game}: won {results[1]}, drew {results[0]}, lost {results[-1]}:",
        f"{(results[1] + results[0] / 2) / games:.1%} with {playouts:,} steps;",
        f"{mean(times[True]) * 1000:.1f} ms a move, OpenSpiel {mean(times[False]) * 1000:.1f}",
    )


os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
for name in PEERS:
    compare_rules(name, 10_000)
for name in ["ultimate", "5x5"]:
    compare_strength(name, round(compare_speed(name) * SECONDS_A_MOVE))
