import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { FriendPlace, FriendsMoved } from "@/shared/api/schema.generated";
import { UNTIL_LOADED, useLoaded } from "@/shared/api/useLoaded";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { socket } from "@/shared/socket/socket";
import { friendsVersion } from "./store";

/** What the socket has said since it began to follow, by player id. */
const places = signal<Record<string, FriendPlace>>({});
let followers = 0;

export function onFriendsMoved(frame: FriendsMoved) {
  if (followers === 0) return;
  const moved = Object.fromEntries(frame.places.map((place) => [place.player, place]));
  places.value = { ...places.value, ...moved };
}

/** The player's friends, requests and blocks. Where each friend is stays up to date. */
export function useFriends() {
  const isLive = socket.state.value === "up" && pageIsVisible.value;
  const lists = useLoaded(
    () => api.get("/me/friends"),
    [friendsVersion.value, pageIsVisible.value],
    UNTIL_LOADED,
  );
  const ids = lists.value?.friends
    .map(({ player }) => player.id)
    .sort()
    .join();
  useEffect(() => {
    if (!isLive || !ids) return;
    followers++;
    socket.send({ type: "follow_friends", on: true });
    return () => {
      if (--followers > 0) return;
      places.value = {};
      if (socket.state.peek() === "up") socket.send({ type: "follow_friends", on: false });
    };
  }, [isLive, ids]);

  const value = lists.value && {
    ...lists.value,
    friends: lists.value.friends.map((friend) => ({
      ...friend,
      ...places.value[friend.player.id],
      player: friend.player,
    })),
  };
  return { ...lists, value };
}
