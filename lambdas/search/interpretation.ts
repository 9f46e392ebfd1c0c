import { placeLabels } from "#domain/places/labels.ts";
import type { Interpretation } from "#domain/routes/search.ts";
import { placeIdsIn } from "#domain/search/filters.ts";
import type { Market } from "#domain/search/sentence/market.ts";
import { interpret } from "#domain/search/sentence/read.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { marketOf } from "./engine/market.ts";
import { findCatalogue } from "./live-catalogue.ts";

export async function currentMarket(): Promise<Market> {
  const [gazetteer, catalogue] = await Promise.all([currentGazetteer(), findCatalogue()]);
  return marketOf(catalogue, gazetteer);
}

export async function interpretQuery(sentence: string): Promise<Interpretation> {
  const market = await currentMarket();
  const { filters, setAside } = interpret(sentence, market);
  return {
    filters,
    place_labels: placeLabels(market.gazetteer, placeIdsIn(filters)),
    set_aside: setAside,
  };
}
