"""The `spades` command: arguments and printing. The work is imported only when it is needed."""
