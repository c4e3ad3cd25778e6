"""The handlers of the `/playground` routes. The page itself is in `server/static`."""
