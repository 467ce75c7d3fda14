"""What is remembered to go faster. With all of it switched off, every result is the same."""
