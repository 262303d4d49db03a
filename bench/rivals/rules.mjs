// The game that both servers run. A card is a number from 0 to 51, thirteen to a suit.
// `game` is { moves, turn, trick, tricksWon, seats: [{ hand }] }, as plain data or as a schema.

export const SEATS = [0, 1, 2, 3];
const HAND_SIZE = 13;
const DECK_SIZE = 52;
const SPADES = 3;
export const MOVES_PER_GAME = 8 * DECK_SIZE;

const suitOf = (card) => Math.floor(card / HAND_SIZE);

export function isLegal(game, hand, card) {
  if (!hand.includes(card)) return false;
  // A full trick stays on the table until the next lead, so that everyone sees its last card.
  if (game.trick.length % SEATS.length === 0) return true;
  const suitLed = suitOf(game.trick[0]);
  return suitOf(card) === suitLed || !hand.some((held) => suitOf(held) === suitLed);
}

export function deal(game) {
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  for (let last = DECK_SIZE - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  for (const seat of SEATS) {
    const { hand } = game.seats[seat];
    for (let slot = 0; slot < HAND_SIZE; slot++) hand[slot] = deck.pop();
    game.tricksWon[seat] = 0;
  }
}

/** Plays `card` for the seat to act, or returns false and changes nothing. */
export function play(game, card) {
  const { hand } = game.seats[game.turn];
  if (!isLegal(game, hand, card)) return false;
  if (game.trick.length === SEATS.length) game.trick = [];
  game.trick.push(card);
  game.moves += 1;
  game.turn = (game.turn + 1) % SEATS.length;
  if (game.trick.length === SEATS.length) {
    game.turn = (game.turn + winningPosition([...game.trick])) % SEATS.length;
    game.tricksWon[game.turn] += 1;
  }
  // The deal overwrites the last card, because a Colyseus client's copy of a hand can go wrong
  // when one patch both empties and refills it.
  if (game.moves % DECK_SIZE === 0) deal(game);
  else hand.splice(hand.indexOf(card), 1);
  return true;
}

function winningPosition(trick) {
  const winningSuit = trick.some((card) => suitOf(card) === SPADES) ? SPADES : suitOf(trick[0]);
  return trick.indexOf(Math.max(...trick.filter((card) => suitOf(card) === winningSuit)));
}
