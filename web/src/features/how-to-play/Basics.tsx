import { Lesson } from "./Lesson";

export function Basics() {
  return (
    <div class="lessons">
      <Lesson title="1. Bid" cards={["AH", "KD", "QS", "AS"]}>
        You hold 13 cards. Say how many of the 13 tricks you expect to take. In Pairs, your bid and
        your partner's add up to one contract.
      </Lesson>
      <Lesson title="2. Follow suit" cards={["7H", "KH", "2H", "AC"]} best="KH">
        Each player plays a card, in the suit that was led if they have one. The highest card of
        that suit takes the trick, and its player leads next.
      </Lesson>
      <Lesson title="3. Spades beat everything" cards={["AD", "KD", "2S", "9D"]} best="2S">
        Out of the suit? Play what you like. Even the smallest spade beats any other suit. Spades
        can't be led until one has been played this way.
      </Lesson>
      <Lesson title="4. Make your bid, and no more" cards={["TC", "TD", "TH", "TS"]}>
        Make it for 10 points a trick; miss it and lose as much. Each extra trick is 1 point and a
        bag, and ten bags cost 100. The best score at or past the target wins.
      </Lesson>
    </div>
  );
}
