"""The one state: things, where they are, what is known of them and how it came to be known."""
