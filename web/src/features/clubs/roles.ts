import type { Club } from "@/shared/api/schema.generated";

export const isAdminOf = ({ role }: Club) => role === "owner" || role === "admin";

export const isMemberOf = (club: Club) => isAdminOf(club) || club.role === "member";
