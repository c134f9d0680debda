"""Trains a linear policy with REINFORCE, many games in each call, and compares it with random play on other deals."""

import argparse
import sys
from pathlib import Path

import numpy as np
from gemfall_env import Client

STEPS = np.array([(0, 1), (1, 0), (0, -1), (-1, 0), (0, 0)])  # Right, down, left, up and a tap.
COLORS = 8


def features(boards, games, actions):
    """For each action: what each layer holds in the runs that it makes, their size, and how low it is."""
    _, _, height, width = boards.shape
    direction, row, column = np.unravel_index(actions, (len(STEPS), height, width))
    colors = np.tensordot(boards[:, :COLORS], np.arange(1, COLORS + 1), (1, 0))[games]
    each = np.arange(len(actions))
    here, there = (each, row, column), (each, row + STEPS[direction, 0], column + STEPS[direction, 1])
    colors[here], colors[there] = colors[there], colors[here]
    in_run = np.zeros(colors.shape, bool)
    for lines, marks in ((colors, in_run), (colors.swapaxes(1, 2), in_run.swapaxes(1, 2))):
        starts = (lines[:, 2:] > 0) & (lines[:, 2:] == lines[:, 1:-1]) & (lines[:, 2:] == lines[:, :-2])
        for offset in range(3):
            marks[:, offset : offset + starts.shape[1]] |= starts
    held = np.einsum("alhw,ahw->al", boards[games].astype(np.float32), in_run)
    return np.column_stack([held, in_run.sum((1, 2)), 3 * row / height])


def play(client, weights, seeds, random):
    """Plays a game on each seed. Returns who won, the share of the goals that each met, and each one's gradient."""
    ids = np.arange(len(seeds))
    levels = ids % len(client.pack["levels"])
    now = client.observed("reset", games=ids.tolist(), levels=levels.tolist(), seeds=seeds.tolist())
    goals = now["extras"][:, 2:].sum(1)
    won, met, gradients = np.zeros(len(ids)), np.zeros(len(ids)), np.zeros((len(ids), len(weights)))
    while (playing := np.array(now["status"]) == "playing").any():
        ids = ids[playing]
        games, actions = np.nonzero(now["masks"][playing])
        described = features(now["boards"][playing], games, actions)
        chosen = []
        for game, id in enumerate(ids):
            own = games == game
            logits = described[own] @ weights
            chances = np.exp(logits - logits.max())
            chances /= chances.sum()
            pick = random.choice(len(chances), p=chances)
            gradients[id] += described[own][pick] - chances @ described[own]
            chosen.append(int(actions[own][pick]))
        now = client.observed("play", games=ids.tolist(), actions=chosen)
        won[ids] = np.array(now["status"]) == "won"
        met[ids] = 1 - now["extras"][:, 2:].sum(1) / np.maximum(1, goals[ids])
    return won, met, gradients


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=[str(Path(__file__).with_name("level.yaml"))])
    parser.add_argument("--rounds", type=int, default=30, help="updates, of 64 games each")
    options = parser.parse_args()

    client = Client(options.levels)
    random = np.random.default_rng(0)
    untrained = np.zeros(client.board_shape[0] + 2)  # Every legal move is as likely: random play.
    weights = untrained.copy()
    for _ in range(options.rounds):
        _, met, gradients = play(client, weights, random.integers(1000, 2**31, 64), random)
        weights += 0.2 * ((met - met.mean()) / (met.std() + 1e-6)) @ gradients / len(met)

    games = 400
    chance, skill = (play(client, each, np.arange(games), random)[0].mean() for each in (untrained, weights))
    client.close()
    print(f"On {games} new deals, random play wins {chance:.0%} and the trained agent {skill:.0%}.")
    standard_error = np.sqrt((chance * (1 - chance) + skill * (1 - skill)) / games)
    if skill - chance <= 3 * standard_error:
        sys.exit("That is no clear gain; try more --rounds.")


if __name__ == "__main__":
    main()
