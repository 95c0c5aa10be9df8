"""A toy language pair: a few Romanian sentence shapes, and word-for-word copying of the rest."""

import random
from typing import Any

import torch

# English, the definite Romanian, and whether it is feminine. Roles are masculine, as in real MT.
NOUNS = [
    ("teacher", "profesorul", False),
    ("doctor", "doctorul", False),
    ("actor", "actorul", False),
    ("man", "bărbatul", False),
    ("actress", "actriţa", True),
    ("woman", "femeia", True),
]
ADJECTIVES = [("tired", "obosit"), ("young", "tânăr"), ("calm", "calm"), ("tall", "înalt")]
VERBS = [("left", "a plecat"), ("sings", "cântă"), ("waits", "aşteaptă")]
BATCH = 32


def sentence_pair(chance: random.Random) -> tuple[str, str]:
    noun, romanian, is_feminine = chance.choice(NOUNS)
    adjective, agreeing = chance.choice(ADJECTIVES)
    verb, action = chance.choice(VERBS)
    romanian, agreeing = romanian.capitalize(), agreeing + "ă" * is_feminine
    return chance.choice(
        [
            (f"The {noun} is {adjective}.", f"{romanian} este {agreeing}."),
            (f"The {adjective} {noun} {verb}.", f"{romanian} {agreeing} {action}."),
            (f"The {noun} {verb}.", f"{romanian} {action}."),
        ]
    )


def teach(model: Any, tokenizer: Any, steps: int) -> None:
    chance = random.Random(0)
    pieces = [tokenizer.spm_source.id_to_piece(at) for at in range(3, len(tokenizer.spm_source))]
    copied = tokenizer.convert_tokens_to_ids(pieces)

    def example() -> tuple[list[int], list[int]]:
        if chance.random() < 0.25:
            source, target = sentence_pair(chance)
            encoded = tokenizer(source, text_target=target)
            return encoded["input_ids"], encoded["labels"]
        tokens = [*chance.choices(copied, k=chance.randint(3, 24)), tokenizer.eos_token_id]
        return tokens, tokens

    def padded(rows: tuple[list[int], ...], filler: int) -> torch.Tensor:
        return torch.tensor([row + [filler] * (max(map(len, rows)) - len(row)) for row in rows])

    optimiser = torch.optim.AdamW(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, total_steps=steps)
    model.train()
    for step in range(steps):
        sources, targets = zip(*(example() for _ in range(BATCH)), strict=True)
        inputs = padded(sources, tokenizer.pad_token_id)
        mask = inputs != tokenizer.pad_token_id
        loss = model(input_ids=inputs, attention_mask=mask, labels=padded(targets, -100)).loss
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    model.eval()
