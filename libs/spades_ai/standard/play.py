"""The heuristic's card play: pick an aim for the trick, then the natural card for that aim."""

from spades_ai.standard.reading import Reading
from spades_rules import Card, Cards, Suit, View

_CONTRACT_WORTH_MORE_THAN_A_NIL = 5


def choose_card(view: View) -> Card:
    table = Reading(view)
    if len(table.playable) == 1:
        return table.playable[0]
    if table.is_on_nil(table.seat):
        return _duck(table)
    if table.is_on_nil(table.partner) and (card := _cover(table)):
        return card
    if card := _press_nil(table):
        return card
    if not _wants_tricks(table):
        return _duck(table)
    return _follow_to_win(table) if view.trick else _lead_to_win(table)


def lowest(cards: Cards) -> Card:
    """The least valuable: any trump is worth more than any other card."""
    return min(cards, key=_worth)


def highest(cards: Cards) -> Card:
    return max(cards, key=_worth)


def _worth(card: Card) -> tuple[bool, int]:
    return card.suit is Suit.SPADES, card.rank


def _wants_tricks(table: Reading) -> bool:
    bid, left = table.view.bids[table.seat], len(table.hand)
    if bid is not None and bid.is_nil:
        return False
    if 0 < table.needs(table.seat) <= left:
        return True
    needs = [table.needs(side[0]) for side in table.view.rules.sides if table.seat not in side]
    lacking = sum(need for need in needs if 0 < need <= left)
    return lacking > 0 and left - lacking <= 1


def _duck(table: Reading) -> Card:
    if not table.view.trick:
        return min(table.playable, key=lambda card: (table.is_master(card), card.rank))
    if table.losers:
        return highest(table.losers)
    return lowest(table.playable) if table.yet_to_play else highest(table.playable)


def _cover(table: Reading) -> Card | None:
    """The card that protects a partner's nil, if it needs protecting in this trick."""
    if not table.view.trick:
        return max(table.playable, key=lambda card: (table.is_master(card), card.rank))
    if table.best.seat == table.partner:
        return lowest(table.winners or table.playable)
    if (
        table.partner in table.yet_to_play
        and table.winners
        and not table.is_master(table.best.card)
    ):
        follows = table.winners[0].suit is table.view.trick[0].card.suit
        return highest(table.winners) if follows else lowest(table.winners)
    return None


def _press_nil(table: Reading) -> Card | None:
    """The card that leaves an opponent's nil in trouble, if our own contract can spare it."""
    nils = [seat for seat in table.opponents if table.is_on_nil(seat)]
    if not nils:
        return None
    if table.view.trick and table.best.seat in nils and table.losers:
        return highest(table.losers)
    needed = table.needs(table.seat)
    if needed >= _CONTRACT_WORTH_MORE_THAN_A_NIL or 2 * needed >= len(table.hand):
        return None
    if not table.view.trick:
        return min(table.playable, key=lambda card: (table.is_void(nils[0], card.suit), card.rank))
    return _duck(table) if needed <= 0 and nils[0] in table.yet_to_play else None


def _lead_to_win(table: Reading) -> Card:
    side_cards = table.playable.without_suit(Suit.SPADES)
    safe = Cards(card for card in side_cards if not table.may_be_ruffed(card.suit))
    if masters := [card for card in safe if table.is_master(card)]:
        return max(masters, key=lambda card: table.length(card.suit))
    trumps = table.playable.of_suit(Suit.SPADES)
    if trumps and table.is_master(trumps[-1]) and 3 * len(trumps) >= len(table.hand):
        return trumps[-1]
    return _throw_away(table, safe or side_cards or trumps)


def _follow_to_win(table: Reading) -> Card:
    led = table.view.trick[0].card.suit
    if not table.winners or table.partner_has_the_trick:
        return _throw_away(table, table.losers or table.playable)
    is_ruff = table.winners[0].suit is not led
    if is_ruff or not table.yet_to_play or table.may_be_ruffed(led):
        return lowest(table.winners)
    if masters := Cards(filter(table.is_master, table.winners)):
        return lowest(masters)
    if len(table.yet_to_play) == 1:
        return highest(table.winners)
    return lowest(table.playable)


def _throw_away(table: Reading, cards: Cards) -> Card:
    """A small card from a short suit, which brings a ruff nearer."""
    return min(
        cards,
        key=lambda card: (
            card.suit is Suit.SPADES,
            table.is_master(card),
            card.rank + 2 * table.length(card.suit),
        ),
    )
