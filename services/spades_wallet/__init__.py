"""The wallet: a double-entry ledger, with entries in escrow, payouts and bonuses."""
