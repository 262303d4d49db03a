import { formatCompact, formatNumber } from "@/shared/text/format";
import "./amounts.css";

export function Chips({ amount, short }: { amount: number; short?: boolean }) {
  return (
    <span class="amount chips">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="11.5" fill="#d8404a" />
        <circle
          cx="12"
          cy="12"
          r="9.55"
          fill="none"
          stroke="#fbf6ea"
          stroke-width="3.6"
          stroke-dasharray="4 6"
        />
        <circle cx="12" cy="12" r="5.4" fill="#f0c05a" />
      </svg>
      {short ? formatCompact(amount) : formatNumber(amount)}
      <span class="visually-hidden"> chips</span>
    </span>
  );
}

export function Gems({ amount }: { amount: number }) {
  return (
    <span class="amount gems">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M6 3H18L23.5 9.5 12 22.5.5 9.5Z" fill="#3fb5e8" />
        <path d="M7.5 9.5H16.5L12 22.5ZM6 3 7.5 9.5H.5ZM18 3 23.5 9.5H16.5Z" fill="#8fe0ff" />
        <path d="M12 3 16.5 9.5H7.5Z" fill="#e2f8ff" />
      </svg>
      {formatNumber(amount)}
      <span class="visually-hidden">{amount === 1 ? " gem" : " gems"}</span>
    </span>
  );
}
