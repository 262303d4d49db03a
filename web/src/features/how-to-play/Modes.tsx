import { Lesson } from "./Lesson";

export function Modes() {
  return (
    <div class="lessons">
      <Lesson title="Standard" cards={["JS", "QS", "KS", "AS"]} best="AS">
        The usual 52 cards, and any bid you like. The lobby's queues, or quick seats, play this, and
        it is the only mode of Cutthroat.
      </Lesson>
      <Lesson title="Jokers" cards={["KS", "AS", "LJ", "BJ"]} best="BJ">
        For Pairs and Solo. The twos of clubs and diamonds make way for the big joker (B) and the
        little joker (L). Both are spades in every way, and rank above the ace.
      </Lesson>
      <Lesson title="Whiz" cards={["3S", "8S", "JS"]}>
        For Pairs. Bid exactly the number of spades you hold, or bid nil. With no spades, it has to
        be nil.
      </Lesson>
      <Lesson title="Mirror" cards={["6S", "9S"]}>
        For Pairs. There is no choice: your bid is the number of spades you hold, and with none it
        is nil. All the skill is in the play.
      </Lesson>
      <Lesson title="Suicide" cards={["2C", "3D", "KH", "AS"]}>
        For Pairs. In each team one partner bids nil and the other bids four or more. Whoever bids
        first chooses which to be.
      </Lesson>
    </div>
  );
}
