"""From a plan to the feature structure that the solver starts with."""
