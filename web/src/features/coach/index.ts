export { CoachPage } from "./CoachPage";
