export { HowToPlayPage } from "@/features/how-to-play";
export { LessonScreen } from "@/features/lessons";
