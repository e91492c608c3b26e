"""Train a reader to tell whether something ends up wet, and test it on verbs that it has never seen.

The sentence encoder is a bag of words, so only the fused effects can tell it what a new verb does.
"""

import zlib

import torch
from torch import nn

from ensue.kb import KnowledgeBase
from ensue.kb.embeddings import CausalFusion

TRAIN = {"washed": 1, "soaked": 1, "rinsed": 1, "dried": 0, "folded": 0, "ripped": 0, "ironed": 0}
TEST = {"drenched": 1, "dampened": 1, "moistened": 1, "tore": 0, "creased": 0, "shredded": 0}


class Reader(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.EmbeddingBag(1000, 32)
        self.fusion = CausalFusion(32)
        self.head = nn.Linear(32, 2)
        nn.init.zeros_(self.encoder.weight)

    def forward(self, words, tensors):
        return self.head(self.fusion(self.encoder(words), tensors))


def batch(kb, verbs):
    sentences = [f"Ann {verb} the towel." for verb in verbs]
    words = torch.tensor([[zlib.crc32(word.encode()) % 1000 for word in text.split()] for text in sentences])
    return words, kb.lookup(sentences).tensors, torch.tensor(list(verbs.values()))


if __name__ == "__main__":
    torch.manual_seed(0)
    kb, reader = KnowledgeBase(), Reader()
    optimizer = torch.optim.Adam(reader.parameters(), 0.01)
    *inputs, labels = batch(kb, TRAIN)
    for _ in range(50):
        optimizer.zero_grad()
        nn.functional.cross_entropy(reader(*inputs), labels).backward()
        optimizer.step()
    *inputs, labels = batch(kb, TEST)
    print(f"Right on {(reader(*inputs).argmax(1) == labels).sum()} of {len(labels)} new verbs")
