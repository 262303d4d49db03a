export { CardRow } from "./CardRow";
export { CoachAdvice } from "./CoachAdvice";
export { lastReview, positionOfRemark, reviewOf } from "./coachRemarks";
export { ReplayScreen, ReplayUnavailable } from "./ReplayScreen";
