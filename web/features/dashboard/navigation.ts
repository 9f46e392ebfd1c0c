import {
  Bell,
  FileUp,
  Heart,
  House,
  LayoutDashboard,
  type LucideIcon,
  MessageSquare,
  ReceiptText,
  Settings,
  ShieldCheck,
} from "lucide-react";

export type NavigationEntry = {
  label: string;
  to: string;
  icon: LucideIcon;
  /** The count in the member's summary that it shows. */
  unread?: "unread" | "unread_replies";
  adminOnly?: boolean;
};

/** The sidebar, top to bottom. */
export const NAVIGATION: NavigationEntry[] = [
  { label: "Overview", to: "/dashboard", icon: LayoutDashboard },
  { label: "My Properties", to: "/dashboard/properties", icon: House },
  { label: "Enquiries", to: "/dashboard/enquiries", icon: MessageSquare, unread: "unread" },
  { label: "Buying", to: "/dashboard/buying", icon: Heart, unread: "unread_replies" },
  { label: "Saved Searches", to: "/dashboard/searches", icon: Bell },
  { label: "Import & Export", to: "/dashboard/import", icon: FileUp },
  { label: "Receipts", to: "/dashboard/orders", icon: ReceiptText },
  { label: "Moderation", to: "/dashboard/moderation", icon: ShieldCheck, adminOnly: true },
  { label: "Settings", to: "/dashboard/settings", icon: Settings },
];
