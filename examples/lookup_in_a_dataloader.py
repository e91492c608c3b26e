"""Look up each batch's effects inside a DataLoader's workers."""

from torch.utils.data import DataLoader

from ensue.kb import KnowledgeBase

SENTENCES = [
    "Tom boiled the potato.",
    "Ann put the milk in the fridge and closed the door.",
    "Mary did not break the cup.",
    "He sliced the bread.",
]

if __name__ == "__main__":
    for batch in DataLoader(SENTENCES, batch_size=2, num_workers=2, collate_fn=KnowledgeBase().lookup):
        print(batch.verbalizations, tuple(batch.tensors["states"].shape))
