"""Which names players may have, and how two that look alike are told apart."""
