import { useNavigate } from "react-router-dom";
import { toast } from "#web/ui/toast.tsx";
import { signOut } from "./session.ts";

/** What a Sign Out button does. */
export function useSignOut(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    try {
      await signOut();
      toast.success("Signed out successfully");
      await navigate("/");
    } catch {
      toast.error("Failed to sign out");
    }
  };
}
