export { LessonScreen } from "./LessonScreen";
