"""The bot workers: decisions for bot seats and absent players. They hold no state."""
