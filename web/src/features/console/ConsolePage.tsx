import type { StaffRole } from "@/shared/api/schema.generated";
import { EmptyState } from "@/shared/ui/loadingAndEmptyStates";
import { ActionLog } from "./ActionLog";
import { GamePanel } from "./GamePanel";
import { PlatformOverview } from "./PlatformOverview";
import { PlayerPanels } from "./PlayerPanels";
import { ReportPage } from "./ReportPage";
import { ReportQueue } from "./ReportQueue";
import { Search } from "./Search";
import { Suspects } from "./Suspects";
import "./console.css";

const TABS = [
  { section: "reports", label: "Reports" },
  { section: "search", label: "Search" },
  { section: "suspects", label: "Suspects" },
  { section: "log", label: "Log" },
  { section: "platform", label: "Platform", isForOperators: true },
];

interface Props {
  staffRole: StaffRole;
  section?: string;
  id?: string;
}

export function ConsolePage({ staffRole, section = "reports", id }: Props) {
  const tabs = TABS.filter((tab) => staffRole === "operator" || !tab.isForOperators);
  return (
    <div class="console stack">
      <div class="row">
        <h1>Console</h1>
        <nav class="console-tabs" aria-label="Console">
          {tabs.map((tab) => (
            <a
              key={tab.section}
              href={`/console/${tab.section}`}
              aria-current={tab.section === section ? "page" : undefined}
            >
              {tab.label}
            </a>
          ))}
        </nav>
      </div>
      <Section key={`${section}/${id}`} section={section} id={id} />
    </div>
  );
}

function Section({ section, id }: { section: string; id?: string }) {
  if (section === "reports" && !id) return <ReportQueue />;
  if (section === "reports" && /^\d+$/.test(id ?? "")) return <ReportPage number={Number(id)} />;
  if (section === "players" && id) return <PlayerPanels id={id} />;
  if (section === "games" && id) return <GamePanel id={id} />;
  if (section === "search") return <Search />;
  if (section === "suspects") return <Suspects />;
  if (section === "log") return <ActionLog />;
  if (section === "platform") return <PlatformOverview />;
  return <EmptyState title="Misdeal" text="The console has no page at this address." />;
}
