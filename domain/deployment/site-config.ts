/** `GET /config.json`: what lets one web build serve every environment. */
export type SiteConfig = {
  productName: string;
  cognito: {
    userPoolId: string;
    clientId: string;
    endpoint?: string;
    authFlow: "USER_SRP_AUTH" | "USER_PASSWORD_AUTH";
  };
  links: { logo?: string; appraisal?: string; estimate?: string };
  supportEmail?: string;
  /** Without tiles, maps draw their pins on a plain ground. */
  mapTiles?: { url: string; attribution: string };
  /** True where a stand-in answers in place of a model. */
  offlineAssistant: boolean;
};

/** The tiles that need no key. */
export const OPEN_STREET_MAP = {
  url: "https://tile.openstreetmap.org/{z}/{x}/{y}.png",
  attribution: "© OpenStreetMap contributors",
};
