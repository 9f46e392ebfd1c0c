/** Words that ask to leave out what follows, with any that may come between: "not in the ". */
export const DENIAL = String.raw`\b(?:no|not|non|nor|neither|nothing|never|without|except|exclud(?:e|ing)|avoid(?:ing)?|(?:don['’]?t|do not) (?:want|like|need)|(?:other|rather) than|instead of|(?:apart|away) from|any(?:thing|where) but)[ -](?:(?:an?|any|the|in|on|of|for|to|be|too|near|interested|looking) )*`;

/** Ends text whose next word is denied. That reaches past "or", as in "no pool or ". */
export const DENIED = String.raw`${DENIAL}(?:(?:[^\s,;]+ ){1,3}or (?:an? |the |in )*)?`;
