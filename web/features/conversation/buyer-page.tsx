import { useQuery } from "@tanstack/react-query";
import { CircleCheck, Trash2, Unlink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import type { BuyerConversation } from "#domain/sale/conversation.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { HomeLine } from "#web/shared/sale/home-line.tsx";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { JumpLinks } from "#web/ui/jump-links.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { BuyerPack } from "./buyer-pack.tsx";
import { BuyerViewings } from "./buyer-viewings.tsx";
import { type BuyerCalls, buyerCalls } from "./calls.ts";
import { ContactLine } from "./contact-line.tsx";
import { MessagesPanel } from "./messages-panel.tsx";
import { BlockButton, ReportButton } from "./safety-buttons.tsx";

const BROWSE = <LinkButton to="/">Browse homes</LinkButton>;

function ConfirmNotice({ calls }: { calls: BuyerCalls }): ReactNode {
  return (
    <section
      aria-label="Confirm your enquiry"
      className="flex flex-wrap items-center justify-between gap-3 rounded-base bg-gold-50 p-4 text-sm"
    >
      <p className="max-w-2xl">
        <strong className="font-semibold">Did you send this enquiry?</strong> Say so, and we will
        email you the seller's replies. If you did not, you can delete it at the foot of this page.
      </p>
      <TaskButton failure="That was not saved" task={() => calls.edit({ is_confirmed: true })}>
        Yes, that was me
      </TaskButton>
    </section>
  );
}

type ShownProps = { conversation: BuyerConversation; calls: BuyerCalls; onErased: () => void };

function Shown({ conversation, calls, onErased }: ShownProps): ReactNode {
  const { property, seller_name, is_confirmed, is_blocking, closed_reason, messages } =
    conversation;
  return (
    <div className="page grid max-w-6xl grid-cols-1 gap-4 pt-6 pb-16 sm:pt-10">
      <h1 className="text-3xl">Your conversation with {seller_name}</h1>
      <HomeLine home={property} />
      {conversation.contact && <ContactLine contact={conversation.contact} calls={calls} />}
      {!is_confirmed && !closed_reason && <ConfirmNotice calls={calls} />}
      <JumpLinks parts={{ viewings: "Viewings", pack: "Buyer's pack" }} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_25rem]">
        <MessagesPanel
          id={`${property.id}.${messages[0]?.created_at}`}
          side="buyer"
          names={{ buyer: "You", seller: seller_name }}
          conversation={conversation}
          calls={calls}
        />
        <div className="grid grid-cols-1 gap-4">
          <BuyerViewings conversation={conversation} calls={calls} />
          <BuyerPack conversation={conversation} calls={calls} />
        </div>
      </div>
      <p className="text-muted text-sm">
        Keep this page's address to yourself: anyone who has it can read and write as you.
      </p>
      <div className="flex flex-wrap gap-2">
        <BlockButton side="buyer" isBlocking={is_blocking} calls={calls} />
        <ReportButton side="buyer" calls={calls} />
        <TaskButton
          variant="danger"
          size="sm"
          failure="Failed to delete"
          question={{
            title: "Delete your side of this conversation?",
            description:
              "Your details and messages are deleted, your viewings are cancelled, and this link and any block of yours end. The seller keeps their own messages and notes, and emails that they have had. A report stays with our administrators.",
            confirmLabel: "Delete",
          }}
          task={() => calls.erase().then(onErased)}
        >
          <Trash2 aria-hidden />
          Delete my details
        </TaskButton>
      </div>
    </div>
  );
}

function Linked({ token }: { token: string }): ReactNode {
  const calls = buyerCalls(token);
  const [isErased, setErased] = useState(false);
  const { data, error, refetch } = useQuery({ ...calls.query, gcTime: 0, enabled: !isErased });
  if (isErased) {
    return (
      <EmptyState
        icon={CircleCheck}
        heading="h1"
        title="Your details are deleted"
        description="We will send you nothing more about this conversation."
      >
        {BROWSE}
      </EmptyState>
    );
  }
  if (hasStatus(error, 404)) {
    return (
      <EmptyState
        icon={Unlink}
        heading="h1"
        title="This link does not work"
        description="It may be incomplete, or the conversation may have been deleted."
      >
        {BROWSE}
      </EmptyState>
    );
  }
  if (data) return <Shown conversation={data} calls={calls} onErased={() => setErased(true)} />;
  if (error) return <FailureState heading="h1" error={error} onRetry={refetch} />;
  return <Loading>Loading conversation...</Loading>;
}

export function BuyerConversationPage(): ReactNode {
  usePageTitle("Your conversation");
  const { token = "" } = useParams();
  return (
    <>
      <meta name="robots" content="noindex" />
      <Linked key={token} token={token} />
    </>
  );
}
