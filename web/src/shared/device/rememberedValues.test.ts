import { afterEach, expect, test, vi } from "vitest";
import { forgetRemembered, remembered } from "./rememberedValues";

afterEach(() => void vi.unstubAllGlobals());

function stubStorage() {
  const storage: Record<string, unknown> = {
    getItem: (key: string) => storage[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(storage, { [key]: value }),
    removeItem: (key: string) => delete storage[key],
  };
  vi.stubGlobal("sessionStorage", storage);
}

test("a value outlasts a reload, and gains the fields of a newer build", () => {
  stubStorage();
  remembered("form", { note: "" }).value = { note: "Half a" };
  expect(remembered("form", { note: "", size: 4 }).value).toEqual({ note: "Half a", size: 4 });
});

test("the next player finds nothing of the last one's", () => {
  stubStorage();
  remembered("form", { note: "" }).value = { note: "Private" };
  forgetRemembered();
  expect(remembered("form", { note: "" }).value).toEqual({ note: "" });
});

test("blocked storage breaks nothing", () => {
  vi.stubGlobal("sessionStorage", undefined);
  const form = remembered("form", { note: "" });
  form.value = { note: "Still here" };
  expect(form.value.note).toBe("Still here");
});
