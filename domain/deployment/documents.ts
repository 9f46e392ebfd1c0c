/** Where the media bucket keeps the PDFs of buyers' packs. The site does not serve it. */
export const DOCUMENTS_PREFIX = "documents/";
