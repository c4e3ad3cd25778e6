"""A scorer from a Hugging Face language model. It needs `pip install torch transformers`.

realizer rank examples/choices.yaml --scorer examples/huggingface_scorer.py
"""

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

NAME = "distilbert/distilgpt2"
BATCH = 32

tokenizer = AutoTokenizer.from_pretrained(NAME)
tokenizer.pad_token = tokenizer.eos_token
model = AutoModelForCausalLM.from_pretrained(NAME).eval()


def score(texts):
    """The log probability of each text."""
    batches = (texts[start : start + BATCH] for start in range(0, len(texts), BATCH))
    return [total for batch in batches for total in _log_probabilities(batch)]


@torch.inference_mode()
def _log_probabilities(texts):
    # After a start token, the first word has a probability too.
    marked = [tokenizer.bos_token + text for text in texts]
    batch = tokenizer(marked, return_tensors="pt", padding=True, truncation=True)
    logits = model(**batch).logits[:, :-1]
    losses = torch.nn.functional.cross_entropy(
        logits.transpose(1, 2), batch.input_ids[:, 1:], reduction="none"
    )
    return (-losses * batch.attention_mask[:, 1:]).sum(dim=1).tolist()
