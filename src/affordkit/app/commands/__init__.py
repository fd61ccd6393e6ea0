"""One module per command or group. Each has `register(app)` and imports extras only when it runs."""
