resource: models
# The fitted files of summarization and compression, relative to this file.
background: background.json
compression-brief: compression-brief.json
compression-light: compression-light.json
