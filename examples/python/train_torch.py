"""Trains a small PyTorch policy against `random`, by actor-critic on the batched environment.

python train_torch.py [UPDATES]
"""

import sys
from collections.abc import Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.distributions import Categorical

import tcg

DECK, GAMES, HORIZON, WIDTH, LAMBDA = "lucario", 64, 16, 32, 0.95


class Rows(nn.Module):
    """Embeds the tokens or the options: each row's kind, numbers and bag of cards."""

    def __init__(self, name: str) -> None:
        super().__init__()
        schema = tcg.schema()
        layout = schema[f"{name}s"]
        self.name = name
        self.scales = torch.tensor([number["scale"] for number in layout["numbers"]])
        self.kinds = nn.Embedding(len(layout["kinds"]), WIDTH)
        self.numbers = nn.Linear(len(self.scales), WIDTH)
        self.items = nn.EmbeddingBag(len(schema["items"]["names"]), WIDTH, mode="sum")

    def forward(self, arrays: Mapping[str, NDArray[Any]]) -> Tensor:
        parts = ("kinds", "numbers", "items", "copies")
        kinds, numbers, items, copies = (torch.tensor(arrays[f"{self.name}_{it}"]) for it in parts)
        bags = self.items(items.flatten(0, 1), per_sample_weights=copies.flatten(0, 1) / 8)
        return torch.relu(
            self.kinds(kinds) + self.numbers(numbers * self.scales) + bags.view(*kinds.shape, -1)
        )


class Policy(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokens, self.options = Rows("token"), Rows("option")
        self.score = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))
        self.value = nn.Linear(WIDTH, 1)

    def forward(self, arrays: Mapping[str, NDArray[Any]]) -> tuple[Categorical, Tensor]:
        live = torch.tensor(arrays["token_mask"])[..., None]
        state = (self.tokens(arrays) * live).sum(1) / live.sum(1)
        options = self.options(arrays)
        logits = self.score(torch.cat([options, state[:, None].expand_as(options)], -1))[..., 0]
        logits = logits.masked_fill(~torch.tensor(arrays["option_mask"]), -1e9)
        return Categorical(logits=logits), self.value(state)[:, 0].tanh()


def train(updates: int) -> Policy:
    policy, env = Policy(), tcg.VectorEnv(GAMES, DECK, opponent="random")
    optimiser = torch.optim.Adam(policy.parameters(), lr=1e-2)
    observation, _ = env.reset(seed=0)
    for _update in range(updates):
        steps = []
        for _step in range(HORIZON):
            choices, value = policy(observation)
            actions = choices.sample()
            observation, rewards, ended, abandoned, _ = env.step(actions.numpy())
            goes_on = torch.tensor(~(ended | abandoned))
            steps.append((choices.log_prob(actions), value, torch.tensor(rewards), goes_on))

        loss, target = torch.zeros(GAMES), policy(observation)[1].detach()
        for log_probability, value, reward, goes_on in reversed(steps):
            advantage = reward + goes_on * target - value
            loss = loss + advantage.square() - log_probability * advantage.detach()
            target = (value + LAMBDA * advantage).detach()
        optimiser.zero_grad()
        loss.mean().backward()
        optimiser.step()
    return policy


def measure(policy: Policy) -> tcg.Score:
    @torch.no_grad()
    def choose(game: tcg.Game) -> int:
        return int(policy(game.encode())[0].sample())

    return tcg.arena(choose, "random", DECK, games=100)


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_num_threads(1)
    print(measure(train(int(sys.argv[1]) if len(sys.argv) > 1 else 100)))
