"""A scorer from a Hugging Face language model. It needs `pip install torch transformers`.

realizer rank examples/choices.yaml --scorer examples/huggingface_scorer.py
"""

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL_NAME = "distilbert/distilgpt2"
BATCH_SIZE = 32

tokenizer = AutoTokenizer.from_pretrained(MODEL_NAME)
tokenizer.pad_token = tokenizer.eos_token
model = AutoModelForCausalLM.from_pretrained(MODEL_NAME).eval()


def score(texts):
    """Return the log probability of each of `texts`."""
    batches = (texts[start : start + BATCH_SIZE] for start in range(0, len(texts), BATCH_SIZE))
    return [total for batch in batches for total in _compute_log_probabilities(batch)]


@torch.inference_mode()
def _compute_log_probabilities(texts):
    # After a start token, the first word has a probability too.
    prefixed_texts = [tokenizer.bos_token + text for text in texts]
    batch = tokenizer(prefixed_texts, return_tensors="pt", padding=True, truncation=True)
    logits = model(**batch).logits[:, :-1]
    losses = torch.nn.functional.cross_entropy(
        logits.transpose(1, 2), batch.input_ids[:, 1:], reduction="none"
    )
    return (-losses * batch.attention_mask[:, 1:]).sum(dim=1).tolist()
