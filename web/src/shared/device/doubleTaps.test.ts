import { expect, test } from "vitest";
import { type Tap, TapFilter } from "./doubleTaps";

const tap = (at: number, x = 100, repeatable: object | null = null): Tap => ({
  at,
  point: { x, y: 100 },
  repeatable,
});
const key = (at: number): Tap => ({ at, point: null, repeatable: null });

function aimed(taps: Tap[], filter = new TapFilter()): boolean[] {
  return taps.map((each) => {
    const isAimed = filter.isAimed(each);
    filter.record(each, isAimed);
    return isAimed;
  });
}

test("the second tap of a double tap is stray, though the finger has moved a little", () => {
  expect(aimed([tap(0), tap(180, 115)])).toEqual([true, false]);
});

test("a tap that comes later, or elsewhere, is aimed", () => {
  expect(aimed([tap(0), tap(600), tap(700, 200)])).toEqual([true, true, true]);
});

test("a triple tap acts once", () => {
  expect(aimed([0, 180, 360].map((at) => tap(at)))).toEqual([true, false, false]);
});

test("a player who keeps tapping one spot is heard again", () => {
  expect(aimed([0, 380, 760, 1140].map((at) => tap(at)))).toEqual([true, false, true, false]);
});

test("a repeatable control takes every tap, if it took the first", () => {
  const [step, card] = [{}, {}];
  expect(aimed([tap(0, 9, step), tap(99, 9, step), tap(199, 9, step)])).not.toContain(false);
  expect(aimed([tap(0), tap(99, 100, card), tap(199, 100, card)])).toEqual([true, false, false]);
});

test("a second Enter is stray, and an Enter after a tap is not", () => {
  expect(aimed([key(0), key(100), tap(200), key(300)])).toEqual([true, false, true, true]);
});

test("no tap counts just after something has opened by itself", () => {
  const filter = new TapFilter();
  filter.quietFrom(1000);
  expect(aimed([tap(1400), tap(1580), tap(1600, 300)], filter)).toEqual([false, false, true]);
});
