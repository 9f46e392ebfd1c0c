import { expect, test } from "vitest";
import { compactSearch } from "#domain/search/filters.ts";
import { read } from "#test/support/sentences.ts";

test.each([
  ["no units, apartments or leasehold", ["unit", "apartment"], ["leasehold"], {}],
  ["no apartments, units or cross lease", ["apartment", "unit"], ["cross_lease"], {}],
  ["no leasehold, apartments or units", ["apartment", "unit"], ["leasehold"], {}],
  ["no apartments and leasehold", ["apartment"], ["leasehold"], {}],
  ["no apartments, townhouses, units", ["apartment", "townhouse", "unit"], [], {}],
  ["no apartments townhouses or units", ["apartment", "townhouse", "unit"], [], {}],
  ["no leasehold,cross lease", [], ["leasehold", "cross_lease"], {}],
  ["no sections & land", ["section", "land"], [], {}],
  ["no units and/or unit titles", ["unit"], ["unit_title"], {}],
  ["don't want a unit, townhouse or a flat", ["unit", "townhouse", "apartment"], [], {}],
  ["isn't leasehold", [], ["leasehold"], {}],
  ["mustn’t be leasehold", [], ["leasehold"], {}],
  ["excl. leasehold", [], ["leasehold"], {}],
  ["no units 3 bed", ["unit"], [], { beds: 3 }],
  ["no leasehold and freehold only", [], ["leasehold"], { tenure: "freehold" }],
  ["no leasehold, freehold", [], ["leasehold"], { tenure: "freehold" }],
  ["no units, townhouse", ["unit"], [], { propertyType: ["townhouse"] }],
  ["no units, houses only", ["unit"], [], { propertyType: ["house"] }],
  ["no units, houses or townhouses only", ["unit"], [], { propertyType: ["house", "townhouse"] }],
  ["no leasehold, house or townhouse", [], ["leasehold"], { propertyType: ["house", "townhouse"] }],
  ["no leasehold, townhouse or house", [], ["leasehold"], { propertyType: ["townhouse", "house"] }],
  ["no units, townhouses or houses", ["unit"], [], { propertyType: ["townhouse", "house"] }],
  [
    "no units, sections or land, houses",
    ["unit", "section", "land"],
    [],
    { propertyType: ["house"] },
  ],
  ["no leasehold, houses", [], ["leasehold"], { propertyType: ["house"] }],
  ["no leasehold, apartments", [], ["leasehold"], { propertyType: ["apartment"] }],
  ["no apartments, houses", ["apartment"], [], { propertyType: ["house"] }],
  ["no leasehold apartments", [], ["leasehold"], { propertyType: ["apartment"] }],
])("%j leaves out %j and %j", (text, excludePropertyType, excludeTenure, wanted) => {
  expect(read(text)).toEqual(compactSearch({ excludePropertyType, excludeTenure, ...wanted }));
});
