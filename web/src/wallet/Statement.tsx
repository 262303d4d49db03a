import { api } from "../api/api";
import type { StatementLine } from "../api/generated";
import { Loaded } from "../ui/Blank";
import { Pager, usePages } from "../ui/Pager";
import { useLoaded } from "../ui/useLoaded";
import { dayAndTime, figure, signed } from "../words/numbers";
import { balance } from "./wallet";

const PAGE_SIZE = 10;

export function Statement() {
  const pages = usePages();
  const statement = useLoaded(
    () => api.statement(pages.after, PAGE_SIZE),
    [pages.after, balance.value?.chips, balance.value?.gems],
  );
  return (
    <section class="panel stack">
      <h2>Statement</h2>
      <Loaded from={statement}>
        {({ lines, next }) => (
          <>
            <table class="figures">
              <thead>
                <tr>
                  <th scope="col">What</th>
                  <th scope="col">Change</th>
                  <th scope="col">Chips</th>
                </tr>
              </thead>
              <tbody>
                {lines.map((line, index) => (
                  <Line key={index} line={line} />
                ))}
              </tbody>
            </table>
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Line({ line }: { line: StatementLine }) {
  return (
    <tr>
      <td>
        {line.description}
        <small>{dayAndTime(line.at_ms)}</small>
      </td>
      <td>
        {line.chips !== 0 && <b class={line.chips > 0 ? "good" : "bad"}>{signed(line.chips)}</b>}
        {line.gems !== 0 && (
          <small>
            {signed(line.gems)} {Math.abs(line.gems) === 1 ? "gem" : "gems"}
          </small>
        )}
      </td>
      <td>{figure(line.balance.chips)}</td>
    </tr>
  );
}
