import { instance } from "@viz-js/viz";
import { expose } from "comlink";
import { fromGraphviz, type Layout } from "../drawing/layout.ts";

const graphviz = instance();

const api = {
  async layOut(dot: string): Promise<Layout> {
    return fromGraphviz((await graphviz).renderJSON(dot, { format: "json0" }));
  },
};

export type LayoutApi = typeof api;
expose(api);
