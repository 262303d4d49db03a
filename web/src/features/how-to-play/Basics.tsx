import { Lesson } from "./Lesson";

export function Basics() {
  return (
    <>
      <div class="row">
        <p>The quickest way to learn is at the table, in six short lessons.</p>
        <a class="button gold" href="/learn">
          Start the lessons
        </a>
      </div>
      <div class="lessons">
        <Lesson title="1. Take tricks" cards={["7H", "KH", "2H", "AC"]} best="KH">
          Everyone is dealt 13 cards. One player <dfn>leads</dfn> by playing a card, and each of the
          others plays one of the same <dfn>suit</dfn> (♠, ♥, ♦ or ♣) if they can. Those four cards
          are a <dfn>trick</dfn>. The highest card of that suit takes it, and its player leads next.
          From the top, they run ace, king, queen, jack, and 10 down to 2.
        </Lesson>
        <Lesson title="2. Spades beat everything" cards={["AD", "KD", "2S", "9D"]} best="2S">
          With none of the suit, play what you like. Spades are <dfn>trumps</dfn>: even the smallest
          beats any other suit. Nobody may lead one until one has been played this way, which is
          called <dfn>breaking</dfn> spades.
        </Lesson>
        <Lesson title="3. Bid first" cards={["AH", "KD", "QS", "AS"]}>
          Before the play you <dfn>bid</dfn>: you say how many tricks you expect to take. In Pairs,
          the player opposite is your partner, and your two bids add up to a <dfn>contract</dfn>.
          Make it for 10 points a trick, or miss it and lose as much.
        </Lesson>
        <Lesson title="4. Take no more than you bid" cards={["TC", "TD", "TH", "TS"]}>
          Each extra trick is a <dfn>bag</dfn>. It scores 1 point, but ten bags cost 100.
        </Lesson>
        <Lesson title="5. Or take none" cards={["2C", "4D", "3H", "5H"]}>
          A bid of <dfn>nil</dfn> promises to take no trick at all. It wins 100 if you manage that,
          and loses 100 if you don't.
        </Lesson>
        <Lesson title="6. Reach the target" cards={["3S", "AS"]}>
          One deal's 13 tricks are a <dfn>hand</dfn>. Hands are played until someone's score reaches
          the <dfn>target</dfn>, usually 300, and the highest score then wins.
        </Lesson>
      </div>
    </>
  );
}
