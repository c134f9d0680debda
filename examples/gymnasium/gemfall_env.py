"""A client of `gemfall serve`, and a Gymnasium environment on it."""

import base64
import json
import os
import shlex
import subprocess

import gymnasium as gym
import numpy as np


class GemfallError(Exception):
    """The server refused a request. It is still running."""


class Client:
    """Starts the server and loads levels: files, folders or level data. GEMFALL names the command."""

    def __init__(self, levels):
        command = [*shlex.split(os.environ.get("GEMFALL", "gemfall")), "serve"]
        self._server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.pack = self.call("load", levels=levels)
        self.board_shape = (len(self.pack["layers"]), self.pack["height"], self.pack["width"])

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 0, "method": method, "params": params}
        self._server.stdin.write(json.dumps(request).encode() + b"\n")
        self._server.stdin.flush()
        response = json.loads(self._server.stdout.readline())
        if "error" in response:
            raise GemfallError(response["error"]["message"])
        return response["result"]

    def observed(self, method, **params):
        """Calls reset or play. Boards, masks and extras come as arrays with a row for each game."""
        result = self.call(method, observe=True, **params)

        def array(key, shape):
            return np.frombuffer(bytearray(base64.b64decode(result[key])), np.uint8).reshape(-1, *shape)

        return {
            **result,
            "boards": array("observations", self.board_shape),
            "masks": array("masks", [self.pack["actions"]]),
            "extras": np.array(result["extras"], np.float32),
        }

    def close(self):
        self._server.stdin.close()
        self._server.stdout.close()
        self._server.wait()


class GemfallEnv(gym.Env):
    """Each episode is a new deal of one of the levels.

    The reward is the share of the goals that a move met, and 1 more for a win. An action that
    info["action_mask"] rules out changes nothing, and costs 0.01.
    """

    def __init__(self, levels):
        self.client = Client(levels)
        pack = self.client.pack
        self.action_space = gym.spaces.Discrete(pack["actions"])
        self.observation_space = gym.spaces.Dict(
            board=gym.spaces.Box(0, 255, self.client.board_shape, np.uint8),
            extras=gym.spaces.Box(-1, np.finfo(np.float32).max, [len(pack["extras"])], np.float32),
        )

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        level = int(self.np_random.integers(len(self.client.pack["levels"])))
        deal = int(self.np_random.integers(2**31))
        self._now = self.client.observed("reset", games=[0], levels=[level], seeds=[deal])
        self._goals = max(1.0, self._goals_left())
        return self._observation(), self._info()

    def step(self, action):
        reward = -0.01
        if self.action_masks()[action]:
            before = self._goals_left()
            self._now = self.client.observed("play", games=[0], actions=[int(action)])
            reward = (before - self._goals_left()) / self._goals + (self._now["status"][0] == "won")
        return self._observation(), reward, self._now["status"][0] != "playing", False, self._info()

    def action_masks(self):
        return self._now["masks"][0].astype(np.int8)

    def close(self):
        self.client.close()

    def _goals_left(self):
        return float(self._now["extras"][0, 2:].sum())

    def _observation(self):
        return {"board": self._now["boards"][0].copy(), "extras": self._now["extras"][0].copy()}

    def _info(self):
        return {"action_mask": self.action_masks(), "score": self._now["score"][0]}


gym.register("Gemfall-v0", entry_point=GemfallEnv, max_episode_steps=1000)
