import { Calculator } from "./Calculator";
import { FairDeals } from "./FairDeals";
import { FairPlay } from "./FairPlay";
import { FullRules } from "./FullRules";
import { Modes } from "./Modes";
import { OneMinute } from "./OneMinute";
import { Payouts } from "./Payouts";
import { Questions } from "./Questions";
import { Strategy } from "./Strategy";
import "./guide.css";

const CHAPTERS = [
  { slug: "", title: "In a minute", Text: OneMinute },
  { slug: "rules", title: "Full rules", Text: FullRules },
  { slug: "modes", title: "Modes", Text: Modes },
  { slug: "calculator", title: "Calculator", Text: Calculator },
  { slug: "payouts", title: "Payouts", Text: Payouts },
  { slug: "strategy", title: "Strategy", Text: Strategy },
  { slug: "fair-play", title: "Fair play", Text: FairPlay },
  { slug: "fair-deals", title: "Fair deals", Text: FairDeals },
  { slug: "questions", title: "Questions", Text: Questions },
] as const;

export function GuidePage({ chapter }: { chapter: string }) {
  const open = CHAPTERS.find(({ slug }) => slug === chapter) ?? CHAPTERS[0];
  return (
    <div class="guide stack">
      <h1>How to play</h1>
      <nav aria-label="Chapters">
        {CHAPTERS.map(({ slug, title }) => (
          <a
            key={slug}
            href={`/how-to-play/${slug}`}
            aria-current={slug === open.slug ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <open.Text />
    </div>
  );
}
