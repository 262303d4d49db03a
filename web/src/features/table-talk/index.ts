export { onSaid, speechBubbles } from "./speechBubbles";
export { MuteButton, MuteList, TalkMenu } from "./TalkMenu";
