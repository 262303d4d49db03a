export { HowToPlayPage } from "./HowToPlayPage";
