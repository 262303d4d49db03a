import { Lesson } from "./Lesson";

export function Strategy() {
  return (
    <div class="lessons">
      <Lesson title="Count before you bid" cards={["AC", "4H", "KH", "QS"]}>
        Count each ace, each king with a small card beside it, your top spades, and every spade
        after your third. Missing by one costs far more than a bag, so round down.
      </Lesson>
      <Lesson title="Short suits make tricks" cards={["5D", "3S", "6S", "8S"]} best="5D">
        With one diamond and a few spades, play the diamond early. From then on your small spades
        can beat other people's big diamonds.
      </Lesson>
      <Lesson title="Know a nil when you see one" cards={["2H", "4H", "6H", "QH"]}>
        Look for low cards under every high one, and no more than three spades, all small. Then
        always play the highest card that still loses.
      </Lesson>
      <Lesson title="Cover your partner's nil" cards={["AD", "KD", "9D"]} best="AD">
        Lead high, so that your partner can throw dangerous cards underneath. Against an opponent's
        nil, do the opposite: lead low, and leave them on top.
      </Lesson>
      <Lesson title="Watch the total bid" cards={["9C", "TC", "JC"]}>
        If the table has bid 12 or more, fight for every trick, since someone can be made to miss.
        At 10 or fewer, make your bid and then play low: let the others take the bags.
      </Lesson>
      <Lesson
        title="Two players draft their cards, so be choosy"
        cards={["7D", "4S", "AH"]}
        best="4S"
      >
        Keep aces, kings and nearly any spade, and swap middling cards for the unseen one. Remember
        your discards: a king is top once its ace has gone.
      </Lesson>
    </div>
  );
}
