"""Mentions of entities in a text, chosen from the mentions before them."""
