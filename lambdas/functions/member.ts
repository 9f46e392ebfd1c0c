import { agencyHandlers } from "#lambdas/agencies/member-handlers.ts";
import { alertHandlers } from "#lambdas/alerts/handlers.ts";
import { followNewSaves } from "#lambdas/alerts/saved-homes.ts";
import { httpFunction } from "#lambdas/api/http-function.ts";
import { askForLetter, getAddressCheck } from "#lambdas/checks/ask-for-letter.ts";
import { enterCode } from "#lambdas/checks/enter-code.ts";
import {
  downloadEnquiries,
  listEnquiries,
  markEnquiry,
} from "#lambdas/enquiries/member-handlers.ts";
import { principalFeedHandlers } from "#lambdas/feeds/member-handlers.ts";
import {
  editProfile,
  endSessions,
  getProfile,
  getSecondFactor,
  getSettings,
  getSummary,
  saveSettings,
} from "#lambdas/members/handlers.ts";
import { setOwnListingStatuses } from "#lambdas/own-listings/bulk-status.ts";
import {
  createOwnListing,
  deleteOwnListing,
  editOwnListing,
  getOwnListing,
  getOwnListingStats,
  listOwnListings,
} from "#lambdas/own-listings/handlers.ts";
import { lazily } from "#lambdas/platform/runtime/lazily.ts";
import { listBuyersConversations } from "#lambdas/sale/buying.ts";
import { deskHandlers } from "#lambdas/sale/desk-handlers.ts";
import { packHandlers } from "#lambdas/sale/pack-handlers.ts";
import { sellerHandlers } from "#lambdas/sale/seller-handlers.ts";
import { savedHomeHandlers } from "#lambdas/saved-homes/handlers.ts";
import { listHomeNotes, saveHomeNote } from "#lambdas/saved-homes/notes.ts";
import { startUpload } from "#lambdas/uploads/start.ts";

// Few requests need these, so a cold start does not load them.
const closing = () => import("#lambdas/privacy/close.ts");
const demo = () => import("#lambdas/demo/handlers.ts");
const description = () => import("#lambdas/assistant/description.ts");
const download = () => import("#lambdas/privacy/export.ts");
const imports = () => import("#lambdas/imports/handlers.ts");

export const handler = httpFunction("member", {
  "GET /api/me": getProfile,
  "PUT /api/me": editProfile,
  "DELETE /api/me": lazily(closing, "closeAccount"),
  "GET /api/me/export": lazily(download, "exportData"),
  "GET /api/me/demo-data": lazily(demo, "getDemoData"),
  "POST /api/me/demo-data": lazily(demo, "loadDemoData"),
  "POST /api/me/demo-images": lazily(demo, "updateDemoImages"),
  "POST /api/me/descriptions": lazily(description, "writeDescription"),
  "GET /api/me/enquiries": listEnquiries,
  "GET /api/me/enquiries.csv": downloadEnquiries,
  "PUT /api/me/enquiries/{id}": markEnquiry,
  "GET /api/me/conversations": listBuyersConversations,
  ...agencyHandlers,
  ...principalFeedHandlers,
  ...sellerHandlers,
  ...deskHandlers,
  ...packHandlers,
  "POST /api/me/imports": lazily(imports, "importListings"),
  "GET /api/me/listings-export": lazily(imports, "exportListings"),
  "GET /api/me/properties": listOwnListings,
  "POST /api/me/properties": createOwnListing,
  "GET /api/me/properties/{id}": getOwnListing,
  "PUT /api/me/properties/{id}": editOwnListing,
  "DELETE /api/me/properties/{id}": deleteOwnListing,
  "GET /api/me/properties/{id}/address-check": getAddressCheck,
  "POST /api/me/properties/{id}/address-check": askForLetter,
  "PUT /api/me/properties/{id}/address-check": enterCode,
  "GET /api/me/properties/{id}/stats": getOwnListingStats,
  "PUT /api/me/property-statuses": setOwnListingStatuses,
  ...savedHomeHandlers(followNewSaves),
  "GET /api/me/saved-home-notes": listHomeNotes,
  "PUT /api/me/favourites/{propertyId}/note": saveHomeNote,
  ...alertHandlers,
  "GET /api/me/second-factor": getSecondFactor,
  "DELETE /api/me/sessions": endSessions,
  "GET /api/me/settings": getSettings,
  "PUT /api/me/settings": saveSettings,
  "GET /api/me/summary": getSummary,
  "POST /api/me/uploads": startUpload,
});
