"""Games as each player took part in them, and the ratings that come of them."""
