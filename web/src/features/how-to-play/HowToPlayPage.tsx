import { Basics } from "./Basics";
import { BotPartner } from "./BotPartner";
import { FairDeals } from "./FairDeals";
import { FairPlay } from "./FairPlay";
import { Faq } from "./Faq";
import { FullRules } from "./FullRules";
import { HouseRules } from "./HouseRules";
import { Modes } from "./Modes";
import { Payouts } from "./Payouts";
import { ScoreCalculator } from "./ScoreCalculator";
import { Strategy } from "./Strategy";
import "./how-to-play.css";

const CHAPTERS = [
  { slug: "", title: "In a minute", Text: Basics },
  { slug: "rules", title: "Full rules", Text: FullRules },
  { slug: "modes", title: "Modes", Text: Modes },
  { slug: "house-rules", title: "House rules", Text: HouseRules },
  { slug: "calculator", title: "Calculator", Text: ScoreCalculator },
  { slug: "payouts", title: "Payouts", Text: Payouts },
  { slug: "strategy", title: "Strategy", Text: Strategy },
  { slug: "bot-partner", title: "Bot partners", Text: BotPartner },
  { slug: "fair-play", title: "Fair play", Text: FairPlay },
  { slug: "fair-deals", title: "Fair deals", Text: FairDeals },
  { slug: "questions", title: "Questions", Text: Faq },
] as const;

export function HowToPlayPage({ chapter }: { chapter?: string }) {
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
