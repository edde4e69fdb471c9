import { lazy, type ReactNode, Suspense, useState } from "react";
import type { NetworkInfo } from "../../server/protocol.ts";
import { api } from "../ui/api.ts";
import { Button } from "../ui/button.tsx";
import { attempt } from "../ui/toast.tsx";
import { useInviting, useNetwork } from "./use-network.ts";

const PhonesDialog = lazy(() => import("./phones-dialog.tsx"));

/** On the server's own computer, a visitor is most likely the owner, wondering where their matches are. */
function NotOwner({ network }: { readonly network: NetworkInfo }): ReactNode {
  const leave = (): unknown => attempt(() => api("DELETE", "/api/guest").then(() => location.reload()));
  if (network.guest) return <Button onClick={leave}>Stop being a guest</Button>;
  return (
    <p className="notice small">
      Is this your Dugout? Others can reach it, so your own matches need the owner's link, which is in its terminal.
    </p>
  );
}

/** The owner's button that opens Dugout to the local network. */
export function InvitePhones(): ReactNode {
  const { data: network } = useNetwork();
  const invite = useInviting();
  const [shown, setShown] = useState(false);
  if (!network?.owner)
    return network && /^(localhost|127\.0\.0\.1)$/.test(location.hostname) && <NotOwner network={network} />;
  return (
    <>
      <Button icon="people" onClick={async () => setShown(await invite(true))}>
        {network.reach === "computer" ? "Invite phones" : "Phones can join"}
      </Button>
      <Suspense>{shown && <PhonesDialog network={network} onClose={() => setShown(false)} />}</Suspense>
    </>
  );
}
