"""The beginners' lessons: a short deal each, with every move and what is said about it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Ask:
    """The learner's move. Any other legal one is not made, and is answered with `otherwise`."""

    action: str
    tip: str
    otherwise: str = ""


@dataclass(frozen=True)
class Lesson:
    """The learner sits in seat 0, and seat 1 acts first. With no bids, it has no score."""

    title: str
    opening: str
    hands: list[str]
    moves: list[str | Ask]
    closing: str
    bids: list[str] = field(default_factory=list)
    bags: int = 0


LESSONS = [
    Lesson(
        "Tricks",
        "Four people play, in two teams. Your partner sits opposite you. Each in turn plays one "
        "card, and those four cards are a trick. One player takes it. The four suits are ♠ ♥ ♦ "
        "and ♣, and each runs from 2 up to 10, then jack (J), queen (Q), king (K) and ace (A).",
        ["KH 4H AC", "7H 9H 5C", "3H QH 2C", "TH JC AD"],
        [
            "7H", "3H", "TH",
            Ask(
                "KH",
                "The first card was a heart, so you must follow suit: play a heart too. The "
                "highest heart takes the trick. Tap your king.",
                "The 4 is lower than the 10 that is there. Your king beats it.",
            ),
            Ask(
                "AC",
                "You took it, so you lead: you play first to the next trick. Aces are the "
                "highest cards. Lead your ace of clubs.",
                "Someone would beat the 4. Nobody has a higher club than your ace.",
            ),
            "5C", "2C", "JC",
            Ask("4H", "That's two tricks. Lead your last card, and watch who takes it."),
            "9H", "QH", "AD",
        ],
        "Only the suit that was led can take a trick, so your partner's queen of hearts beat an "
        "ace of diamonds. Your tricks and your partner's count together.",
    ),
    Lesson(
        "Trumps",
        "Spades are trumps: any spade beats every card of the other suits. But you must still "
        "follow suit if you can, so you trump only when you have none of the suit led.",
        ["2S AS 5D", "AH 9S AD", "4H 3S 6S", "KH KS 8D"],
        [
            "AH", "4H", "KH",
            Ask(
                "2S",
                "You have no hearts, so you may play anything. Take the trick with the smallest "
                "card that can.",
                "A diamond can't win here, and the ace is more than you need. The 2 of spades is "
                "enough.",
            ),
            Ask(
                "AS",
                "Nobody may lead a spade until one has been played as you just did. That is "
                "called breaking spades. Now lead your ace.",
                "The 5 would probably lose. The ace of spades beats every card.",
            ),
            "9S", "3S", "KS",
            Ask("5D", "Lead your diamond. Your partner has none left."),
            "AD", "6S", "8D",
        ],
        "Your partner trumped the ace of diamonds with a 6. Running out of a suit turns small "
        "spades into tricks.",
    ),
    Lesson(
        "Bidding",
        "Before the play, everyone bids: says how many tricks they expect to take. Your bid and "
        "your partner's add up to your team's contract.",
        ["AH AC 3D", "KH 4C 7D", "2H 6C AD", "5H QC 9D"],
        [
            "1", "1", "1",
            Ask(
                "2",
                "Count the cards that should take a trick. Your aces should, and your 3 "
                "shouldn't. What do you bid?",
                "You hold two aces, so expect two tricks.",
            ),
            "KH", "2H", "5H",
            Ask("AH", "Beside each name are tricks taken / tricks bid. Take one with your ace."),
            Ask("AC", "You have 1 of your 2. Take the other.", "The 3 would lose. Lead the ace."),
            "4C", "6C", "QC",
            Ask("3D", "Your part is done. Now your partner needs one."),
            "7D", "AD", "9D",
        ],
        "A contract that is made scores 10 for each trick bid, and one that is missed loses as "
        "much. One deal like this is called a hand. Bags and nil come next.",
    ),
    Lesson(
        "Bags",
        "A trick beyond your contract is a bag. It scores 1 point, but every ten bags cost 100. "
        "Your team has nine already, and has bid 2.",
        ["AD 3C KH 4H", "QD 8C 7H 5H", "2D AC 2H 3D", "5D 6C QH 9C"],
        [
            "QD", "2D", "5D",
            Ask("AD", "You bid 1. Take that trick now, with your ace of diamonds."),
            Ask(
                "3C",
                "Your partner bid 1 too, and holds the ace of clubs. Lead a club to it.",
                "Your partner's ace is a club. Lead your 3 of clubs.",
            ),
            "8C", "AC", "6C",
            "2H", "QH",
            Ask(
                "4H",
                "The contract is made, so another trick would be the tenth bag. Lose this one on "
                "purpose.",
                "The king would take the trick, and cost your team 100. Play under the queen.",
            ),
            "7H",
            "9C",
            Ask("KH", "You have no clubs, so the king can't win now. Let it go."),
            "5H", "3D",
        ],
        "You made exactly your contract, so there is no tenth bag. Bid what you expect to take, "
        "and then take no more.",
        bids=["1", "1", "1", "1"],
        bags=9,
    ),
    Lesson(
        "Nil",
        "With weak cards you can bid nil: to take no trick at all. It scores 100 if you manage "
        "that, and loses 100 if you take even one.",
        ["9H 2H 8D 3C", "TH 7C 6D 6H", "AH AC 4C 3H", "4H 5C QC 5H"],
        [
            "1", "2", "1",
            Ask(
                "nil",
                "You have no spade and no high card. What do you bid?",
                "None of these cards is likely to take a trick. Bid nil.",
            ),
            "TH", "AH", "4H",
            Ask(
                "9H",
                "Both your hearts lose to the ace. Get rid of the one that might win later.",
                "The 2 is safe at any time, so keep it. Play the 9 while it loses.",
            ),
            "AC", "5C",
            Ask("3C", "Follow suit. The ace keeps you safe."),
            "7C",
            "4C", "QC",
            Ask(
                "8D",
                "You have no clubs, so anything but a spade loses. Throw your riskiest card.",
                "The 2 can hardly ever win. The 8 is the danger.",
            ),
            "6D",
            "5H",
            Ask("2H", "One to go."),
            "6H", "3H",
        ],
        "No tricks, so your nil scores 100. Your partner's bid is scored by itself.",
    ),
    Lesson(
        "Covering a nil",
        "This time your partner has bid nil. You can protect them by playing a higher card than "
        "theirs, which is called covering.",
        ["KH 3H AC", "4H 5C 8H", "9H JC 4D", "2H 6C 7D"],
        [
            "4H", "9H", "2H",
            Ask(
                "KH",
                "Your partner's 9 is winning this trick, which would lose 100. Save them.",
                "The 3 leaves your partner's 9 on top. Cover it with the king.",
            ),
            Ask(
                "AC",
                "Lead high, so that your partner can get rid of a big card under yours.",
                "Your partner could be left winning over a 3. The ace is safe.",
            ),
            "5C", "JC", "6C",
            Ask("3H", "Your partner's jack is gone. Lead your last card."),
            "8H", "4D", "7D",
        ],
        "That is the whole game. A real hand has 13 tricks, and hands are played until a team "
        "reaches 300. At the table, the bulb gives a hint, and Settings has Help on the rest.",
        bids=["2", "1", "nil", "1"],
    ),
]  # fmt: skip
