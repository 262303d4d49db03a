// The type that each checked document must have, by its kind.
import type { Dashboard, Panel, RowPanel } from "@grafana/grafana-foundation-sdk/dashboard";
import type * as prometheus from "@grafana/grafana-foundation-sdk/prometheus";
import type * as stat from "@grafana/grafana-foundation-sdk/stat";
import type * as timeseries from "@grafana/grafana-foundation-sdk/timeseries";
import type { IGateway, IHTTPRoute } from "@kubernetes-models/gateway-api/gateway.networking.k8s.io/v1";
import type { IScaledObject } from "@kubernetes-models/keda/keda.sh/v1alpha1";

/** As a file spells it: enums are strings, and Grafana fills in the fields that are left out. */
type InJson<T> = T extends string
  ? `${T}`
  : T extends (infer Item)[]
    ? InJson<Item>[]
    : T extends object
      ? { [Key in keyof T]?: InJson<T[Key]> }
      : T;

type FieldConfig = NonNullable<Panel["fieldConfig"]>;

/** The SDK leaves these parts of a panel untyped, since they depend on its plugins. */
type PanelOf<Type, Options, Custom> = Omit<Panel, "type" | "targets" | "options" | "fieldConfig"> & {
  type: Type;
  targets: prometheus.Dataquery[];
  options: Options;
  fieldConfig: Omit<FieldConfig, "defaults"> & {
    defaults: Omit<FieldConfig["defaults"], "custom"> & { custom: Custom };
  };
};

type AnyPanel =
  | RowPanel
  | PanelOf<"stat", stat.Options, never>
  | PanelOf<"timeseries", timeseries.Options, timeseries.FieldConfig>;

export interface Kinds {
  "gateway.networking.k8s.io/v1 Gateway": IGateway;
  "gateway.networking.k8s.io/v1 HTTPRoute": IHTTPRoute;
  "keda.sh/v1alpha1 ScaledObject": IScaledObject;
  dashboard: InJson<Omit<Dashboard, "panels"> & { panels: AnyPanel[] }>;
}
