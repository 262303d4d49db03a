import type { Club, Player } from "@/shared/api/schema.generated";

// The path parameters of the clubs' routes.

export const clubParams = ({ id }: Pick<Club, "id">) => ({ params: { path: { club_id: id } } });

export const memberParams = (club: Club, player: Player) => ({
  params: { path: { club_id: club.id, player_id: player.id } },
});

export const seasonParams = (club: Club, number: number) => ({
  params: { path: { club_id: club.id, number } },
});
