verb: hand
agent: she
theme: draft
recipient: editor
