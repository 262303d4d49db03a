export { ConsolePage } from "@/features/console";
