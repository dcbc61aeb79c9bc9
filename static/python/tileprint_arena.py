"""Tileprint's Crosswords behind TextArena's interface.

Change `import textarena as ta` to `import tileprint_arena as ta`. Games are played
by `tileprint crossword env`: the program must be on PATH, or named by the
environment variable TILEPRINT. Only the standard library is needed.
"""

import collections
import contextlib
import importlib
import json
import os
import subprocess
import sys
import threading
import types
import weakref

GAME_ID = -1
PLAYER_ID = 0


class Error(RuntimeError):
    """A request that tileprint refused, or a failure to run it."""


def make(env_id, **parameters):
    """Return the environment with an id.

    The parameters are the flags of `tileprint crossword env`: hardcore, max_turns,
    num_words, prefill, lenient, bank, and the files words, puzzle and replay.
    """
    return Env(env_id, **parameters)


def _relay(stream, said):
    """Pass on the program's warnings as they come, and keep the last lines."""
    with stream:
        for line in stream:
            said.append(line.decode(errors="replace"))
            with contextlib.suppress(AttributeError, OSError, ValueError):  # the pipe must drain even with no standard error
                sys.stderr.write(said[-1])


def _stop(process, relay):
    with contextlib.suppress(BrokenPipeError):
        process.stdin.close()  # the program exits at the end of its input
    with process.stdout:
        process.stdout.read()
    process.wait()
    if relay is not threading.current_thread():  # the garbage collector may call from any thread
        relay.join()


class Env:
    """One game at a time, played by a process that lasts until close()."""

    def __init__(self, env_id, **parameters):
        self.env_id = env_id
        self._command = [os.environ.get("TILEPRINT", "tileprint"), "crossword", "env", f"--id={env_id}"]
        self._command += [f"--{name}={value}" for name, value in parameters.items() if value is not None]
        self._process = None
        self._reply = None  # the last of the game in hand
        self._game = {}  # its id, seed and bank
        self.messages = []  # all its (sender_id, message) pairs
        self._read = 0
        self._start()

    def _start(self):
        try:
            self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        except OSError as error:
            raise Error(f"cannot run {self._command[0]}: put tileprint on PATH, or set TILEPRINT to its path") from error
        self._said = collections.deque(maxlen=20)
        relay = threading.Thread(target=_relay, args=(self._process.stderr, self._said), daemon=True)
        relay.start()
        self._stop = weakref.finalize(self, _stop, self._process, relay)
        self._receive()  # the program opens with a game of its own, which reset() replaces

    def _receive(self):
        line = self._process.stdout.readline()
        if not line:
            self._stop()
            status, self._process, self._reply = self._process.returncode, None, None
            raise Error(f"{' '.join(self._command)} stopped with status {status}\n{''.join(self._said)}".rstrip())
        reply = json.loads(line)
        if "error" in reply:
            raise Error(reply["error"])
        return reply

    def _ask(self, **request):
        with contextlib.suppress(BrokenPipeError):  # _receive says why the program stopped
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        self._reply = self._receive()
        return [(message["sender"], message["text"]) for message in self._reply["messages"]]

    def _need_game(self):
        if self._reply is None:
            raise Error("no game has started: call reset() first")

    def reset(self, num_players=1, seed=None, **parameters):
        """Start a game, with a random seed if none is given, and return its observations.

        Further parameters hold for this game only.
        """
        if num_players != 1:
            raise ValueError(f"Crosswords has one player, not {num_players}; give a seed as seed=...")
        if self._process is None:
            self._start()
        self.messages = self._ask(reset={"seed": None if seed is None else int(seed), **parameters})
        self._read = 0
        self._game = {key: self._reply.get(key) for key in ("id", "seed", "bank")}
        return {PLAYER_ID: list(self.messages)}

    def get_observation(self):
        """Return the player's id, and the messages since the last call as {player_id: [(sender_id, message)]}."""
        self._need_game()
        unread, self._read = self.messages[self._read :], len(self.messages)
        return PLAYER_ID, {PLAYER_ID: unread}

    def step(self, action):
        """Play a reply, and return (done, info)."""
        self._need_game()
        self.messages += self._ask(action=action or "")
        info = {key: self._reply.get(key) for key in ("reason", "cause", "turn", "replay")}
        return self._reply["done"], {**self._game, **info}

    def close(self):
        """End the process, and return {player_id: reward}, or None if no game was finished."""
        if self._process is not None:
            self._stop()
        reply, self._process, self._reply = self._reply, None, None
        return {PLAYER_ID: reply["reward"]} if reply and reply["done"] else None


class Wrapper:
    """Hands everything that it does not define to the environment inside."""

    def __init__(self, env):
        self.env = env

    def __getattr__(self, name):
        return getattr(object.__getattribute__(self, "env"), name)


def _label(sender, names):
    return names.get(sender, "GAME" if sender == GAME_ID else f"Player {sender}")


class LLMObservationWrapper(Wrapper):
    """Makes each observation one string: the whole game so far."""

    def get_observation(self):
        player_id, _ = self.env.get_observation()
        return player_id, "".join(f"\n[{_label(sender, {})}] {text}" for sender, text in self.messages)


class SimpleRenderWrapper(Wrapper):
    """Prints each message as it comes, under the players' names."""

    def __init__(self, env, player_names=None, **_layout):
        super().__init__(env)
        self.player_names = player_names or {}
        self._shown = 0

    def _render(self):
        for sender, text in self.messages[self._shown :]:
            print(f"[{_label(sender, self.player_names)}] {text}")
        self._shown = len(self.messages)

    def reset(self, *arguments, **parameters):
        observations = self.env.reset(*arguments, **parameters)
        self._shown = 0
        self._render()
        return observations

    def step(self, action):
        result = self.env.step(action=action)
        self._render()
        return result


wrappers = types.SimpleNamespace(LLMObservationWrapper=LLMObservationWrapper, SimpleRenderWrapper=SimpleRenderWrapper)


class Agent:
    """A player. Any function from an observation to a reply will do as well."""

    def __call__(self, observation):
        raise NotImplementedError


class HumanAgent(Agent):
    """Reads each move from the terminal."""

    def __call__(self, observation):
        return input(f"{observation}\nYour move: ")


class _Agents:
    """TextArena's agents, if it is installed. Tileprint has no client for any model."""

    HumanAgent = HumanAgent

    def __getattr__(self, name):
        try:
            textarena = importlib.import_module("textarena")
        except ImportError as error:
            raise AttributeError(
                f"ta.agents.{name} comes from TextArena: run `pip install textarena`, "
                "or use any function from an observation to a reply as the agent"
            ) from error
        return getattr(textarena.agents, name)


agents = _Agents()
