import type { VNode } from "preact";
import type { Saying } from "@/shared/api/schema.generated";
import { Eyes, INK, Line, Mirrored } from "./svgParts";
import "./graphics.css";

export type FaceName = Extract<Saying, `face_${string}`>;

const Smile = () => <Line d="M22 43q10 10 20 0" width={2.8} />;
const HappyEyes = () => (
  <Mirrored>
    <Line d="M19 32q4.5-6 9 0" width={2.8} />
  </Mirrored>
);

const FEATURES: Record<FaceName, () => VNode> = {
  face_smile: () => (
    <>
      <Eyes r={3.4} y={32} />
      <Smile />
    </>
  ),
  face_laugh: () => (
    <>
      <HappyEyes />
      <path d="M19 38H45C45 58 19 58 19 38Z" fill={INK} />
      <path d="M25 50q7-6 14 0-7 6-14 0Z" fill="#f2707f" />
      <path d="M21 39.5H43L42 43H22Z" fill="#fff" />
    </>
  ),
  face_wow: () => (
    <>
      <Mirrored>
        <circle cx="23" cy="31" r="6" fill="#fff" />
        <Line d="M18 22q4-4 9-2" width={2.2} />
      </Mirrored>
      <Eyes x={23} y={31} r={3} />
      <ellipse cx="32" cy="47" rx="5" ry="6.5" fill={INK} />
    </>
  ),
  face_sad: () => (
    <>
      <Eyes r={3.2} y={34} />
      <Mirrored>
        <Line d="M18 29q6-1 9-5" width={2.2} />
      </Mirrored>
      <Line d="M24 49q8-8 16 0" width={2.8} />
      <path d="M45 37c7 9 2 11 0 11s-7-2 0-11Z" fill="#4aa8f0" />
    </>
  ),
  face_thinking: () => (
    <>
      <Eyes r={3.2} y={32} />
      <Line d="M19 26h9M36 23q5-5 10 0M26 46l13-3" width={2.6} />
      <Line d="M52 14h.1M57 7h.1" colour="#8fc7ff" width={6} />
    </>
  ),
  face_cool: () => (
    <>
      <Mirrored>
        <path d="M9 26H32.5V30H30C30 42 13 42 13 30H9Z" fill={INK} />
        <Line d="M18 33l4-4" colour="#8fc7ff" />
      </Mirrored>
      <Line d="M25 47q10 5 17-3" width={2.8} />
    </>
  ),
  face_party: () => (
    <>
      <path d="M13 22 11 1 33 12Q25 21 13 22Z" fill="#9a5fe0" />
      <Line d="M13 13 20 6.5M17 19 27 10" colour="#7fe0c0" width={2.4} />
      <HappyEyes />
      <path d="M23 41H41C41 55 23 55 23 41Z" fill={INK} />
      <Line d="M46 5l2 4M58 17l3-2M3 33l2 2" colour="#ff7d8d" width={3} />
    </>
  ),
  face_crown: () => (
    <>
      <path
        d="M16 21 12 4 23 11 32 1 41 11 52 4 48 21Z"
        fill="#f59a2e"
        stroke="#a85a12"
        stroke-width="1.5"
      />
      <Line d="M23 17h.1M32 15h.1M41 17h.1" colour="#c8202f" width={4} />
      <Mirrored>
        <Line d="M19 33q4.5 4 9 0" width={2.8} />
      </Mirrored>
      <Smile />
    </>
  ),
};

export function EmojiFace({ name }: { name: FaceName }) {
  const Features = FEATURES[name];
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      <circle cx="32" cy="36" r="26" fill="#e9a531" />
      <circle cx="31" cy="34.5" r="24" fill="#fcd262" />
      <Features />
    </svg>
  );
}
