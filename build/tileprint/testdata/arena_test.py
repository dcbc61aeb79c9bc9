"""Tests of static/python/tileprint_arena.py. TestPythonAdapter runs them."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import types
import unittest
from unittest import mock

import tileprint_arena as ta


def moves(*flags):
    """Return a move for each row of a puzzle's solution."""
    printed = subprocess.check_output([os.environ["TILEPRINT"], "crossword", "new", "--json", *flags])
    rows = json.loads(printed)["solution"]
    return [" ".join(f"[{r} {c} {x}]" for c, x in enumerate(row) if x != "#") for r, row in enumerate(rows)]


class AdapterTest(unittest.TestCase):
    def test_the_usual_loop(self):
        script, seen = moves("--seed=490"), []

        def client(model_name):
            return lambda observation: seen.append(observation) or script[len(seen) - 1]

        installed = types.SimpleNamespace(agents=types.SimpleNamespace(OpenRouterAgent=client))
        with mock.patch.dict(sys.modules, textarena=installed), contextlib.redirect_stdout(io.StringIO()) as screen:
            agents = {0: ta.agents.OpenRouterAgent(model_name="any")}
            env = ta.make("Crosswords-v0")
            env = ta.wrappers.LLMObservationWrapper(env=env)
            env = ta.wrappers.SimpleRenderWrapper(env=env, player_names={0: "Rows"})
            env.reset(seed=490)
            done = False
            while not done:
                player_id, observation = env.get_observation()
                done, info = env.step(action=agents[player_id](observation))
            rewards = env.close()

        self.assertEqual(rewards, {0: 1})
        self.assertEqual((info["cause"], info["turn"], info["seed"], info["bank"]), ("solved", len(script), 490, "1"))
        self.assertTrue(seen[0].startswith("\n[GAME] You are Player 0."))
        self.assertTrue(seen[1].startswith(f"{seen[0]}\n[Player 0] {script[0]}\n[GAME] "))
        self.assertEqual(screen.getvalue().count("[Rows] "), len(script))

    def test_bare_observations_parameters_and_second_games(self):
        env = ta.make("Crosswords-v0", hardcore=True, num_words=5, max_turns=1)
        self.assertRaisesRegex(ta.Error, "reset", env.step, "[0 0 a]")
        env.reset(num_players=1, seed=3)
        player_id, observation = env.get_observation()
        [(sender, opening)] = observation[player_id]
        self.assertEqual((player_id, sender, opening.count(" letters): (")), (0, -1, 5))
        move = moves("--seed=3", "--hardcore", "--num-words=5")[0] + " ≠"
        done, info = env.step(move)
        self.assertEqual((done, info["cause"]), (True, "out_of_turns"))
        self.assertEqual(env.get_observation()[1][0][0], (0, move))
        self.assertRaisesRegex(ta.Error, "over", env.step, move)
        self.assertEqual(env.close(), {0: 0})

        env.reset(replay=info["replay"])
        self.assertEqual(env.get_observation()[1][0][0][1].split("\n")[1:], opening.split("\n")[1:])
        env.step("I pass")
        self.assertEqual(env.close(), {0: -1})
        env.reset()
        self.assertIsNone(env.close())

    def test_warnings_are_seen(self):
        with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()) as screen:
            path = os.path.join(folder, "animals.csv")
            with open(path, "w", encoding="utf-8") as file:
                file.write("otter,Swimmer\nheron,Wader\npug,Dog\n")
            ta.make("Crosswords-v0", words=path).close()
        self.assertIn("PUG is left out", screen.getvalue())

    def test_faults_are_explained(self):
        self.assertRaisesRegex(ta.Error, "unknown flag: --num.word", ta.make, "Crosswords-v0", num_word=3)
        self.assertRaisesRegex(ta.Error, "status 1", ta.make, "Sudoku-v0")
        with mock.patch.dict(os.environ, TILEPRINT="./missing"):
            self.assertRaisesRegex(ta.Error, "PATH", ta.make, "Crosswords-v0")
        with mock.patch.dict(sys.modules, textarena=None):
            self.assertRaisesRegex(AttributeError, "pip install", getattr, ta.agents, "OpenRouterAgent")


unittest.main()
