import type { OwnListing } from "#domain/listings/listing.ts";
import type { Desk } from "#domain/sale/desk.ts";

export type DeskProps = { listing: OwnListing; desk: Desk };
