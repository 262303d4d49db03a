import "./art.css";

/** Pen strokes in a 24 × 24 box. */
const STROKES = {
  bag: "M9 7 7.5 3h9L15 7M9 7h6c3 3 5 6 5 9.5S17 21 12 21s-8-1-8-4.5S6 10 9 7Z",
  book: "M12 6.5C10 4.5 6 4.2 3 5v13.5c3-.8 7-.5 9 1.5 2-2 6-2.3 9-1.5V5c-3-.8-7-.5-9 1.5V20",
  cards: "M11 3.5l9.5 2L17.5 20.5 8 18.5ZM8 6 3 7.5 6.5 20l2-.5",
  check: "M5 12.5 10 17.5 19 7",
  close: "M6 6 18 18M18 6 6 18",
  exit: "M13 4h6v16h-6M14 12H3.5M7.5 8l-4 4 4 4",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20c0-8 13-8 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5M18 14.5c2.2.8 3.5 2.7 3.5 5.5",
  gear: "M10.2 2.5h3.6l.6 2.9 2.1 1.2 2.8-.9 1.8 3.1-2.2 2v2.4l2.2 2-1.8 3.1-2.8-.9-2.1 1.2-.6 2.9h-3.6l-.6-2.9-2.1-1.2-2.8.9-1.8-3.1 2.2-2v-2.4l-2.2-2 1.8-3.1 2.8.9 2.1-1.2ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  gift: "M3.5 8h17v4h-17ZM5 12v8.5h14V12M12 8v12.5M12 8C6 8 6.5 1 10.5 4.2L12 8c6 0 5.5-7 1.5-3.8Z",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8ZM10 21h4",
  lock: "M5.5 11h13v9.5h-13ZM8 11V8a4 4 0 0 1 8 0v3",
  pause: "M8.5 5v14M15.5 5v14",
  plus: "M12 5v14M5 12h14",
  robot: "M4.5 8h15v12h-15ZM12 8V4M9 12.5v1M15 12.5v1M10 17h4M2 13v3M22 13v3",
  table: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10ZM9.5 3h5M9.5 21h5M3 9.5v5M21 9.5v5",
  talk: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8 10.5h.1M12 10.5h.1M16 10.5h.1",
  undo: "M4 4v5h5M4.5 9A8.3 8.3 0 1 1 4 14M12 8v4.5l3 1.5",
  wallet: "M18 7V4H6a2.5 2.5 0 0 0-2.5 2.5v11A2.5 2.5 0 0 0 6 20h14.5V8H6M16.5 14h.1",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
