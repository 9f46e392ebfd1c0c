import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { Link, useParams } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { Button } from "#web/ui/button.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { toast } from "#web/ui/toast.tsx";
import { LinkFailure } from "./link-failure.tsx";
import { needsAnswer, StaleHomeRow } from "./stale-home-row.tsx";

const PROPERTIES = "/dashboard/properties";

// Nothing happens until a press: a mail scanner that runs scripts must not keep a sold home listed.
function StaleHomes({ token }: { token: string }): ReactNode {
  const params = { token };
  const queryKey = ["still-for-sale", token];
  const title = useRef<HTMLHeadingElement>(null);
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => api("GET /api/still-for-sale/{token}", { params }),
  });
  const confirm = useMutation({
    scope: { id: "still-for-sale" },
    mutationFn: (home?: string) =>
      api("POST /api/still-for-sale/{token}", { params, query: { home } }),
    onSuccess(answer) {
      queryClient.setQueryData(queryKey, answer);
      // The pressed button is about to disappear, so move focus to the title.
      title.current?.focus({ preventScroll: answer.items.some(needsAnswer) });
    },
    onError: ({ message }) => toast.error("That did not go through", message),
  });
  if (error) return <LinkFailure error={error} onRetry={refetch} instead={PROPERTIES} />;
  if (!data) return <Loading />;

  const open = data.items.filter(needsAnswer);
  const isConfirming = (id?: string): boolean => confirm.isPending && confirm.variables === id;
  return (
    <>
      <h1 ref={title} tabIndex={-1} className="text-3xl outline-none sm:text-4xl">
        {open.length > 0 ? "Still for sale?" : "All up to date"}
      </h1>
      <p className="mt-2 text-muted">
        {open.length > 0
          ? `A listing is withdrawn after ${LIMITS.staleWithdrawDays} days without a change. Confirming or relisting is free, and keeps its plan.`
          : "Thank you. Nothing here is waiting for your answer."}
      </p>
      {open.length > 1 && (
        <Button className="mt-5" busy={isConfirming()} onClick={() => confirm.mutate(undefined)}>
          Yes, all {open.length} are for sale
        </Button>
      )}
      <ul className="mt-6 grid grid-cols-1 gap-3">
        {data.items.map((home) => (
          <StaleHomeRow
            key={home.id}
            home={home}
            isOnlyOne={open.length === 1}
            busy={isConfirming(home.id)}
            onConfirm={() => confirm.mutate(home.id)}
          />
        ))}
      </ul>
      <p className="mt-6 text-muted text-sm">
        Sold, or want to change something?{" "}
        <Link to={PROPERTIES} className="link">
          Go to My Properties
        </Link>
      </p>
    </>
  );
}

export function StillForSalePage(): ReactNode {
  usePageTitle("Still for sale?");
  const { token = "" } = useParams();
  return (
    <div className="mx-auto max-w-3xl px-4 py-8 sm:py-14">
      <meta name="robots" content="noindex" />
      <StaleHomes token={token} />
    </div>
  );
}
