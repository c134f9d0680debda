import unittest

import gymnasium as gym
from gemfall_env import GemfallError
from gymnasium.utils.env_checker import check_env

ONE_MOVE = {"refill": "none", "board": ["R R B R"], "goals": [{"type": "collect", "color": "red", "count": 3}]}


class EnvironmentTest(unittest.TestCase):
    def make(self, *levels):
        env = gym.make("Gemfall-v0", levels=list(levels))
        self.addCleanup(env.close)
        return env

    def test_gymnasium_accepts_it(self):
        check_env(self.make("level.yaml", ONE_MOVE).unwrapped)

    def test_only_the_legal_action_wins(self):
        env = self.make(ONE_MOVE)
        _, info = env.reset(seed=1)
        self.assertEqual(info["action_mask"].nonzero()[0].tolist(), [2])
        self.assertEqual(env.step(0)[1:3], (-0.01, False))
        self.assertEqual(env.step(2)[1:3], (2, True))

    def test_a_refusal_names_its_cause(self):
        with self.assertRaisesRegex(GemfallError, "there is no game 5"):
            self.make(ONE_MOVE).unwrapped.client.call("moves", games=[5])
