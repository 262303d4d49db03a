export { onSaid, speechBubbles } from "./speechBubbles";
export { MuteList, TalkMenu } from "./TalkMenu";
