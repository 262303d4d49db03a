import type { VNode } from "preact";
import type { Avatar } from "@/shared/api/schema.generated";
import { Eyes, INK, Line, Mirrored } from "./svgParts";

const CREAM = "#fff6e6";
const PINK = "#f59aa8";

function Head({ fill, coat = fill }: { fill: string; coat?: string }) {
  return (
    <>
      <ellipse cx="32" cy="67" rx="20" ry="16" fill={coat} />
      <ellipse cx="32" cy="54" rx="13" ry="3.5" opacity=".14" />
      <ellipse cx="32" cy="36" rx="20" ry="18" fill={fill} />
    </>
  );
}

function Snout({ nose = INK }: { nose?: string }) {
  return (
    <>
      <Line d="M32 41v3q-2.5 3.5-5.5 1M32 44q2.5 3.5 5.5 1" />
      <path d="M28.5 38.5q3.5-1.5 7 0-.5 3.5-3.5 4-3-.5-3.5-4Z" fill={nose} />
    </>
  );
}

export const ANIMALS: Record<Avatar, { sky: string; draw: () => VNode }> = {
  fox: {
    sky: "#2f7f86",
    draw: () => (
      <>
        <ellipse cx="32" cy="67" rx="18" ry="17" fill="#d9671f" />
        <Mirrored>
          <path d="M12 31 12 8 29 20Z" fill="#f08232" />
          <path d="M15.5 25V14.5L23 20Z" fill="#5a2a1c" />
          <path d="M32.5 18C18 18 12 26 8 39L32.5 54Z" fill="#f08232" />
          <path d="M8 39C18 34 27 39 30 48H32.5V55C22 53 13 47 8 39Z" fill={CREAM} />
        </Mirrored>
        <Eyes x={23} y={34} />
        <ellipse cx="32" cy="48" rx="3.6" ry="2.8" fill={INK} />
      </>
    ),
  },
  owl: {
    sky: "#4b4a9c",
    draw: () => (
      <>
        <path d="M11 12 23 17H41L53 12C56 30 57 50 50 66H14C7 50 8 30 11 12Z" fill="#a06c45" />
        <ellipse cx="32" cy="62" rx="14" ry="15" fill="#e5c396" />
        <Mirrored>
          <circle cx="22.5" cy="32" r="10" fill={CREAM} />
          <circle cx="23" cy="32" r="6" fill="#f5b83d" />
        </Mirrored>
        <Eyes x={23} y={32} r={3.8} />
        <path d="M32 35 36 39 32 46 28 39Z" fill="#f08232" />
        <Line d="M25 53q2 3 4 0M35 53q2 3 4 0M30 58q2 3 4 0" colour="#a06c45" />
      </>
    ),
  },
  cat: {
    sky: "#e9a94a",
    draw: () => (
      <>
        <Mirrored>
          <path d="M12 32 14 9 29 20Z" fill="#6b7394" />
          <path d="M16 24 17 15 24 20Z" fill={PINK} />
        </Mirrored>
        <Head fill="#6b7394" />
        <ellipse cx="32" cy="44" rx="9" ry="7" fill={CREAM} />
        <Mirrored>
          <ellipse cx="23" cy="33" rx="4.3" ry="3.8" fill="#c8ee8a" />
          <ellipse cx="23" cy="33" rx="1.5" ry="3.2" fill={INK} />
          <Line d="M20 41 8 39M20 44 9 46" colour={CREAM} width={1} />
          <Line d="M27 20l1 5M32 19v7" colour="#4a5070" width={2} />
        </Mirrored>
        <Snout nose={PINK} />
      </>
    ),
  },
  bear: {
    sky: "#7dbb8a",
    draw: () => (
      <>
        <Mirrored>
          <circle cx="16" cy="20" r="7.5" fill="#8a5636" />
          <circle cx="16" cy="20" r="3.8" fill="#d9ab7c" />
        </Mirrored>
        <Head fill="#8a5636" />
        <ellipse cx="32" cy="43" rx="10" ry="8" fill="#e8c59a" />
        <Eyes y={32} />
        <Snout />
      </>
    ),
  },
  frog: {
    sky: "#e98c9b",
    draw: () => (
      <>
        <ellipse cx="32" cy="66" rx="18" ry="16" fill="#4b9e4a" />
        <ellipse cx="32" cy="39" rx="23" ry="16" fill="#6cc25c" />
        <Mirrored>
          <circle cx="20" cy="23" r="9" fill="#6cc25c" />
          <circle cx="20" cy="23" r="5.8" fill="#fff" />
          <circle cx="15" cy="38" r="3" fill="#f7c6a0" />
          <Line d="M29 34v.5" />
        </Mirrored>
        <Eyes x={20.5} y={23} r={3.2} />
        <Line d="M19 41q13 11 26 0" width={2} />
      </>
    ),
  },
  panda: {
    sky: "#d9604f",
    draw: () => (
      <>
        <Mirrored>
          <circle cx="16" cy="20" r="7.5" fill={INK} />
        </Mirrored>
        <Head fill="#fff" coat={INK} />
        <Mirrored>
          <ellipse cx="23" cy="34" rx="5" ry="6.8" transform="rotate(28 23 34)" fill={INK} />
          <circle cx="24" cy="33" r="1.9" fill="#fff" />
        </Mirrored>
        <Snout />
      </>
    ),
  },
  lion: {
    sky: "#3c74b8",
    draw: () => (
      <>
        <circle
          cx="32"
          cy="35"
          r="22"
          fill="#b3561f"
          stroke="#b3561f"
          stroke-width="12"
          stroke-dasharray="0 9.87"
        />
        <Mirrored>
          <circle cx="19" cy="22" r="5" fill="#f5b83d" />
        </Mirrored>
        <ellipse cx="32" cy="36" rx="16.5" ry="17" fill="#f5b83d" />
        <ellipse cx="32" cy="44" rx="9" ry="7" fill={CREAM} />
        <Eyes x={25} y={32} />
        <Snout nose="#7a3a1a" />
      </>
    ),
  },
  rabbit: {
    sky: "#9a7fd1",
    draw: () => (
      <>
        <Mirrored>
          <ellipse cx="23" cy="15" rx="5.5" ry="13" transform="rotate(-9 23 15)" fill={CREAM} />
          <ellipse cx="23" cy="15" rx="2.4" ry="9" transform="rotate(-9 23 15)" fill={PINK} />
        </Mirrored>
        <ellipse cx="32" cy="68" rx="17" ry="15" fill="#eadfcb" />
        <ellipse cx="32" cy="39" rx="18" ry="16" fill={CREAM} />
        <Mirrored>
          <circle cx="20" cy="42" r="3" fill="#fbcfd3" />
        </Mirrored>
        <path d="M29.5 45.5h5v4.5h-5Z" fill="#fff" stroke={INK} />
        <Eyes y={35} />
        <Snout nose={PINK} />
      </>
    ),
  },
  penguin: {
    sky: "#8fd0e8",
    draw: () => (
      <>
        <path d="M10 66V36C10 6 54 6 54 36V66Z" fill="#2b3354" />
        <path
          d="M32 29C26 17 14 24 15 38C16 46 19 48 17 66H47C45 48 48 46 49 38C50 24 38 17 32 29Z"
          fill="#fff"
        />
        <Eyes y={34} />
        <path d="M26 39q6-4 12 0l-6 7Z" fill="#f59a2e" />
        <path d="M23 51 32 55 41 51V60L32 56 23 60Z" fill="#cf3b45" />
      </>
    ),
  },
  koala: {
    sky: "#4f9c6e",
    draw: () => (
      <>
        <Mirrored>
          <circle cx="13" cy="25" r="10" fill="#aab2c5" />
          <circle cx="13" cy="26" r="5.5" fill="#f3e2e6" />
        </Mirrored>
        <Head fill="#aab2c5" />
        <Eyes x={22} y={34} r={2.4} />
        <rect x="27" y="31" width="10" height="14" rx="5" fill={INK} />
        <Line d="M28 48q4 2.5 8 0" />
      </>
    ),
  },
  pig: {
    sky: "#58b3ad",
    draw: () => (
      <>
        <Mirrored>
          <path d="M14 30Q8 18 13 13Q23 13 27 21Z" fill="#ea8497" />
        </Mirrored>
        <Head fill="#f9b4bd" />
        <ellipse cx="32" cy="41" rx="8.5" ry="6" fill="#ea8497" />
        <Line d="M29 40v2M35 40v2" colour="#8c3a50" width={2.4} />
        <Line d="M28 49.5q4 2 8 0" colour="#8c3a50" />
        <Eyes x={23} y={32} />
      </>
    ),
  },
  whale: {
    sky: "#f5d58a",
    draw: () => (
      <>
        <Line d="M32 22V14C31 8 25 8 24 12M32 14C33 8 39 8 40 12" colour="#3c9bd9" width={2.6} />
        <ellipse cx="32" cy="45" rx="26" ry="23" fill="#3c74b8" />
        <path d="M8 45Q32 56 56 45C54 72 10 72 8 45Z" fill="#dcefff" />
        <Line d="M20 53l2 10M28 54v10M36 54v10M44 53l-2 10" colour="#9cc3e8" width={1.2} />
        <Line d="M10 45Q32 56 54 45" />
        <Eyes x={20} y={39} />
      </>
    ),
  },
};
